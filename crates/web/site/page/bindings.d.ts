// The build generates this module from `src/lib.rs`.
export default function init(options: { module_or_path: URL }): Promise<unknown>;
export function start(
  root: Element,
  computer: string,
  reader: string,
  addLaterStyles: () => Promise<boolean>,
  onPanic: (cause: string) => void,
): void;
