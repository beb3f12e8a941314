// The build generates this module from the `worker` crate.
export default function init(options: { module_or_path: URL }): Promise<unknown>;
export function answer(question: Uint8Array): Uint8Array | undefined;
