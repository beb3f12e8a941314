use diagrams::{Diagram, GifWriter, Style, Viewport};
use roxmltree::Document;

fn diagram(line: &str) -> Diagram {
    Diagram::of(&line.parse().unwrap())
}

/// Each text with its place.
fn texts(diagram: &Diagram) -> Vec<(String, [i32; 2])> {
    let svg = diagram.svg(1);
    let document = Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|it| it.has_tag_name("text")).map(|it| {
        let place = ["x", "y"].map(|name| it.attribute(name).unwrap().parse().unwrap());
        (it.text().unwrap_or_default().to_owned(), place)
    });
    texts.collect()
}

#[test]
fn a_stone_stands_on_its_coordinates_whole_or_cropped() {
    let mut diagram = diagram("setup.c3..w.e4d5");
    diagram.stones[1].number = 77;
    for viewport in [diagram.viewport, diagram.occupied_part()] {
        let texts = texts(&Diagram { viewport, ..diagram.clone() });
        let place = |words: &str| texts.iter().find(|it| it.0 == words).unwrap().1;
        assert_eq!(place("77"), [place("E")[0], place("4")[1]]);
    }
    assert_eq!(diagram.occupied_part(), Viewport { left: 0, top: 6, columns: 9, rows: 9 });
}

#[test]
fn black_and_white_has_no_other_colour() {
    let mut diagram = diagram("h8i9j7");
    diagram.labels = ["h8", "i9", "a1"].map(|it| (it.parse().unwrap(), "A".to_owned())).into();
    diagram.last = Some("j7".parse().unwrap());
    let svg = diagram.svg(1);
    let document = Document::parse(&svg).unwrap();
    let paints =
        document.descendants().flat_map(|it| [it.attribute("fill"), it.attribute("stroke")]);
    let mut paints: Vec<_> = paints.flatten().collect();
    paints.sort_unstable();
    paints.dedup();
    assert_eq!(paints, ["#000", "#fff"]);
}

#[test]
fn a_caption_and_a_label_stay_text_and_a_long_caption_is_wrapped_whole() {
    let caption = "</text><script>alert(1)</script> & 黑先，连续冲四取胜。这是一条很长很长的说明";
    let mut diagram =
        Diagram { caption: format!("{caption}\u{0}"), style: Style::Wood, ..diagram("h8") };
    diagram.labels = vec![("i9".parse().unwrap(), "<&>".to_owned())];
    diagram.viewport = diagram.occupied_part();
    let [width, height] = diagram.size().map(i32::from);
    let texts = texts(&diagram);
    let lines: Vec<_> = texts.iter().filter(|it| it.1[1] > width).collect();
    assert!(lines.len() > 2 && lines.iter().all(|it| it.1[1] < height));
    let joined: String = lines.iter().map(|it| it.0.replace(' ', "")).collect();
    assert_eq!(joined, caption.replace(' ', ""));
    assert!(texts.iter().any(|it| it.0 == "<&>"));
}

#[test]
fn a_frame_holds_only_what_changed_and_the_frames_add_up_to_each_picture() {
    let mut pictures = vec![[[200, 160, 90, 255]; 100]];
    for changed in [&[23, 45][..], &[], &[99]] {
        let mut next = *pictures.last().unwrap();
        changed.iter().for_each(|&at| next[at] = [at as u8, 0, 0, 255]);
        pictures.push(next);
    }
    let mut writer = GifWriter::new([10, 10]).unwrap();
    assert_eq!(writer.add(&[0; 40], 1), None);
    pictures.iter().for_each(|it| writer.add(it.as_flattened(), 50).unwrap());
    let (file, mut options) = (writer.finish().unwrap(), gif::DecodeOptions::new());
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut shown, mut sizes) = ([[0; 4]; 100], Vec::new());
    for (frame, picture) in options.read_info(&file[..]).unwrap().into_iter().zip(&pictures) {
        let frame = frame.unwrap();
        for (pixel, at) in frame.buffer.as_chunks::<4>().0.iter().zip(0..).filter(|it| it.0[3] > 0)
        {
            shown[usize::from(
                (frame.top + at / frame.width) * 10 + frame.left + at % frame.width,
            )] = *pixel;
        }
        assert_eq!(&shown, picture);
        sizes.push(frame.width * frame.height);
    }
    assert_eq!(sizes, [100, 9, 1, 1]);
}
