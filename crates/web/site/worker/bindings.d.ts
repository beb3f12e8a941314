// The build generates this module, once from the `worker` crate and once from `reader`.
export default function init(options: { module_or_path: URL }): Promise<unknown>;
export function answer(request: Uint8Array, send: (reply: Uint8Array) => void): boolean | Promise<boolean>;
