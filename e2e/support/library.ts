const HEADER = [0xff, ...Buffer.from("RenLib"), 0xff, 3, 4, ...Array(10).fill(0xff)];
const [SIBLING, LEAF, COMMENT] = [0x80, 0x40, 0x08];
/** 黑棋必胜，白棋最强的防守, in GBK. */
const WORDS = [...Buffer.from("badac6e5b1d8caa4a3acb0d7c6e5d7eec7bfb5c4b7c0cad8", "hex")];

/** A bushy tree of legal moves, depth first. It ends when `visit` says that it has had enough. */
function grow(visit: (x: number, y: number, depth: number, hasSibling: boolean, isLeaf: boolean) => boolean): void {
  const below = (depth: number): boolean =>
    [0, 1, 2].every((child) => {
      const isLeaf = depth === 14;
      return visit((7 + 4 * child + 7 * depth) % 15, depth, depth, child < 2, isLeaf) && (isLeaf || below(depth + 1));
    });
  below(0);
}

/** A RenLib library of nearly `size` bytes, with a comment on every `every`th move. */
export function renLib(size: number, every = Number.POSITIVE_INFINITY): Buffer {
  const bytes = Buffer.alloc(size);
  let [length, count] = [0, 0];
  const put = (more: number[]) => {
    bytes.set(more, length);
    length += more.length;
  };
  put(HEADER);
  grow((x, y, _, hasSibling, isLeaf) => {
    const hasComment = ++count % every === 0;
    put([16 * y + x + 1, (hasSibling ? SIBLING : 0) | (isLeaf ? LEAF : 0) | (hasComment ? COMMENT : 0)]);
    if (hasComment) put([...WORDS, 0, 0]);
    return length < size - 40;
  });
  return bytes.subarray(0, length);
}

/** The same tree as SGF, in UTF-8. */
export function sgf(size: number, every = Number.POSITIVE_INFINITY): Buffer {
  const parts = ["(;GM[4]SZ[15]"];
  let [length, open] = [0, 0];
  grow((x, y, depth) => {
    const comment = parts.length % every === 0 ? "C[黑棋必胜，白棋最强的防守]" : "";
    parts.push(`${")".repeat(open - depth)}(;${"BW"[depth % 2]}[${String.fromCharCode(97 + x, 97 + y)}]${comment}`);
    [length, open] = [length + Buffer.byteLength(parts[parts.length - 1]), depth + 1];
    return length < size - 200;
  });
  return Buffer.from(parts.join("") + ")".repeat(open + 1));
}
