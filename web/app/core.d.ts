// Emscripten writes core.js.
export default function makeCore(): Promise<Core>;
