// The browser decodes every kind of picture but one. A JPEG goes to the core as it is, since a case must keep exactly the
// pixels that were scored, and the core can shrink it while it decodes.

/** iOS allows a canvas 16.7 million. */
const MOST_PIXELS = 16e6;
const QUALITY = 0.95;

/**
 * What the browser cannot read comes back as it is, for the core to say why.
 * @param {Blob} file
 */
export async function asJpeg(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const picture = first === 0xFF && second === 0xD8 ? null : await createImageBitmap(file).catch(() => null);
  if (!picture) return file;
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (picture.width * picture.height)));
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
  canvas.width = canvas.height = 0; // Safari frees a canvas late.
  return jpeg;
}
