//! Pictures are named, and left to another crate.

use records::{Format, MOST_PICTURE_BYTES, Refusal, is_picture, open_file, read_file, size_limit};

#[test]
fn a_picture_is_not_read_as_text() {
    let heads: [&[u8]; 5] =
        [b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff\xe0", b"RIFF\x10\0\0\0WEBP", b"GIF87a", b"GIF89a"];
    let refusal = Some(Refusal::Format(Format::Picture));
    for head in heads {
        let file = [head, b"\nh8 i9\n"].concat();
        assert!(is_picture(head));
        assert_eq!(size_limit(head), MOST_PICTURE_BYTES);
        assert_eq!(open_file(&file).err(), refusal);
        assert_eq!(read_file(&file).err(), refusal);
    }
}

#[test]
fn a_picture_over_its_limit_is_too_large() {
    let mut file = vec![0; MOST_PICTURE_BYTES + 1];
    file[..6].copy_from_slice(b"GIF89a");
    assert_eq!(open_file(&file).err(), Some(Refusal::TooLarge(64)));
}

#[test]
fn other_files_are_not_pictures() {
    for head in [&b""[..], b"RIFF", b"RIFF\x10\0\0\0WAVE", b"GIF h8 i9", b"\xff\xfeh\x008\0"] {
        assert!(!is_picture(head));
    }
}
