// One call of entry.cpp.

/**
 * The content is the core's own memory, and lasts until the next call.
 * @param {Core} core @param {string} target @param {string} languages @param {Uint8Array} body
 */
export function answerOf(core, target, languages, body) {
  const place = core.ccall("sleuthBody", "number", ["number"], [body.length]);
  core.HEAPU8.set(body, place);
  const status = core.ccall("sleuthAsk", "number", ["string", "string"], [target, languages]);
  const start = core.ccall("sleuthAnswer", "number");
  const content = core.HEAPU8.subarray(start, start + core.ccall("sleuthAnswerBytes", "number"));
  return { status, type: core.ccall("sleuthAnswerType", "string"), content };
}
