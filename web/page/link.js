// The way to a computer's Table. The web app puts ../app/link.js in this file's place.

const PATIENCE_MS = 10000;

/** @type {Link} */
export const link = {
  device: null,
  // Every address is relative to the page's own, and so carries the token.
  pictureAt: async (url) => url,

  // By XMLHttpRequest, since fetch does not tell how much has been sent.
  ask: (target, body, { progress, signal } = {}) => new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open(body === undefined ? "GET" : "POST", target);
    request.responseType = "blob";
    request.timeout = signal ? 0 : PATIENCE_MS;
    if (progress) request.upload.onprogress = (event) => progress(event.loaded / event.total);
    request.onloadend = () => resolve({ status: request.status, body: request.response });
    if (signal) signal.addEventListener("abort", () => request.abort());
    request.send(body);
  }),
};
