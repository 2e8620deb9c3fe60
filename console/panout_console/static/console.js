// Every page works without this file. It adds shortcuts and saves a few clicks.
const TYPING = "input:not([type=checkbox]), textarea, select";

document.addEventListener("keydown", (event) => {
  // A held key must not decide the next item too.
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches(TYPING)) {
    // Safari ends a composition before it reports the key, and marks it only by this code.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (event.key === "Escape" && !isComposing) event.target.blur();
    return;
  }
  // `code` names the physical key, which an input method leaves alone while it rewrites `key`.
  const code = event.code.replace("Numpad", "Digit");
  const control = document.querySelector(`[data-key="${CSS.escape(code)}"]`);
  if (!control || event.shiftKey) return;
  event.preventDefault();
  if (control.matches(TYPING)) control.focus();
  else control.click();
});

// A second press before the next page arrives would only conflict with the first.
let isSending = false;
document.addEventListener("submit", (event) => {
  if (event.target.getAttribute("method") !== "post") return;
  if (isSending) event.preventDefault();
  isSending = true;
  setTimeout(() => (isSending = false), 3000);
});

addEventListener("pageshow", () => (isSending = false));

// Arrow keys change a closed menu at every press, so only a pointer applies a filter at once.
let usedPointer = false;
document.addEventListener("pointerdown", () => (usedPointer = true));
document.addEventListener("keydown", () => (usedPointer = false));
document.addEventListener("change", ({ target }) => {
  if (usedPointer && target.matches("[data-live] select")) target.form.requestSubmit();
});

document.querySelector("[data-back]")?.addEventListener("click", () => history.back());

const menu = document.querySelector(".side nav");
const current = menu?.querySelector("[aria-current]");
if (current) menu.scrollLeft = current.offsetLeft - menu.clientWidth / 2;

document.querySelector(".refusal")?.scrollIntoView({ block: "center" });
document.querySelector("[aria-invalid]")?.focus({ preventScroll: true });

document.querySelector("[data-copy]")?.addEventListener("click", async ({ target }) => {
  const source = document.getElementById(target.dataset.copy);
  // Without https there is no clipboard to write to, only a selection to copy.
  getSelection().selectAllChildren(source);
  if (navigator.clipboard) await navigator.clipboard.writeText(source.textContent);
  else document.execCommand("copy");
  target.textContent = target.dataset.done;
});

// Parts that wait for the server, such as a sync, are fetched again until they are done.
async function refreshPending(wait) {
  const pending = document.querySelectorAll("[data-pending]");
  if (!pending.length) return;
  await new Promise((resolve) => setTimeout(resolve, wait));
  const text = await fetch(document.body.dataset.page).then((reply) => reply.text(), () => "");
  const page = new DOMParser().parseFromString(text, "text/html");
  for (const part of pending) {
    const fresh = page.getElementById(part.id);
    if (fresh && fresh.dataset.name === part.dataset.name) part.replaceWith(fresh);
  }
  refreshPending(Math.min(wait * 1.2, 15000));
}
refreshPending(1000);
