// Sending a payment slip or a photo.

import { inOrder, showConversation } from "./conversation.js";
import { complain, find, randomId, tell } from "./dom.js";
import { call } from "./server.js";

const SEND_AS_IT_IS_BYTES = 2 * 1024 * 1024;
const LONGEST_SIDE = 2000;

const chooser = find("#picture");
const button = find("#choose-picture");

/** A camera's photo is larger than the shop accepts. The server explains any file that cannot be opened here. */
async function shrunk(file) {
  const image = file.size > SEND_AS_IT_IS_BYTES && (await createImageBitmap(file).catch(() => null));
  if (!image) return file;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });
}

async function send(files) {
  for (const file of files) {
    const fields = new FormData();
    fields.set("ref", randomId());
    fields.set("picture", await shrunk(file), "picture");
    await call("/chat/pictures/", fields);
    showConversation(await call("/chat/conversation/"));
  }
}

function sendInOrder(files) {
  tell(find("#problem"), "");
  button.ariaBusy = "true";
  inOrder(() => send(files)).catch(complain).finally(() => (button.ariaBusy = "false"));
}

button.addEventListener("click", () => chooser.click());

chooser.addEventListener("change", () => {
  sendInOrder([...chooser.files]);
  chooser.value = "";
});
