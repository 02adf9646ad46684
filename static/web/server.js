// Every request to the shop goes through here, with who is asking and in which conversation.

import { language } from "./dom.js";

const { csrf, offline } = document.body.dataset;

export const visit = { pass: "", conversation: "", product: "" };

export class Failure extends Error {
  constructor(message = offline, status = 0) {
    super(message);
    this.status = status;
  }
}

/** GET, or POST if there are fields. Answers with the response whatever its status. */
export async function ask(path, fields, query = {}) {
  const url = new URL(path, location.href);
  const params = { lang: language, conversation: visit.conversation, ...query };
  for (const [name, value] of Object.entries(params)) url.searchParams.set(name, value);
  const headers = { "X-Requested-With": "fetch" };
  if (visit.pass) headers.Authorization = `Visitor ${visit.pass}`;
  if (csrf) headers["X-CSRFToken"] = csrf;
  const body = fields instanceof FormData ? fields : fields && new URLSearchParams(fields);
  const credentials = csrf ? "same-origin" : "omit";
  const response = await fetch(url, { method: body ? "POST" : "GET", body, headers, credentials }).catch(() => {
    throw new Failure();
  });
  if (response.status === 401) dispatchEvent(new Event("passexpired"));
  return response;
}

export async function failureOf(response) {
  const { error } = await response.json().catch(() => ({}));
  return new Failure(error, response.status);
}

export async function call(path, fields, query) {
  const response = await ask(path, fields, query);
  if (!response.ok) throw await failureOf(response);
  return response.json();
}

/** The server-sent events in the answer to a POST, as [name, data]. */
export async function* events(path, fields) {
  const response = await ask(path, fields);
  if (!response.ok) throw await failureOf(response);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const { value, done } = await reader.read().catch(() => ({ done: true }));
    if (done) return;
    const blocks = (unread + value).split("\n\n");
    unread = blocks.pop();
    for (const block of blocks) {
      const event = block.match(/^event: (\w+)\ndata: (.*)$/s);
      if (event) yield [event[1], JSON.parse(event[2])];
    }
  }
}
