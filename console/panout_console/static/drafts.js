// Keeps what is typed into a form until it is sent, in this tab only. A draft is stored under its
// form's id, which names the item, together with the version that it was typed on.
(() => {
  const { user, page } = document.body.dataset;
  if (!user) return;
  const SENT = "sent";
  const forms = [...document.querySelectorAll("form[data-draft]")];
  const keyOf = (form) => `draft:${user}:${form.dataset.draft}`;
  const isBox = (control) => control.type === "checkbox";
  const isTyped = (control) =>
    control.name &&
    control.matches("input, textarea, select") &&
    !control.matches("[type=hidden], [type=password], [type=file], [data-no-draft]");

  function isChanged(control) {
    if (isBox(control)) return control.checked !== control.defaultChecked;
    if (!control.options) return control.value !== control.defaultValue;
    const first = [...control.options].findIndex((option) => option.defaultSelected);
    return control.selectedIndex !== Math.max(first, 0);
  }

  function save(form) {
    const controls = [...form.elements];
    const typed = controls.filter(isTyped);
    const changed = typed.filter(isChanged);
    const isWhole = "redrawn" in form.dataset || ("whole" in form.dataset && changed.length);
    const names = new Set((isWhole ? typed : changed).map((control) => control.name));
    if (!names.size) return sessionStorage.removeItem(keyOf(form));
    const versions = controls.filter(({ dataset }) => dataset.version === "" || names.has(dataset.version));
    const draft = {};
    for (const control of [...typed.filter(({ name }) => names.has(name)), ...versions]) {
      draft[control.name] ??= [];
      if (!isBox(control) || control.checked) draft[control.name].push(control.value);
    }
    try {
      sessionStorage.setItem(keyOf(form), JSON.stringify(draft));
    } catch {
      // Too large to keep. The form itself still holds it.
    }
  }

  function restore(form) {
    const draft = JSON.parse(sessionStorage.getItem(keyOf(form)) ?? "{}");
    const controls = [...form.elements].filter((it) => isTyped(it) || "version" in it.dataset);
    for (const [name, values] of Object.entries(draft)) {
      controls.filter((control) => control.name === name).forEach((control, at) => {
        if (isBox(control)) control.checked = values.includes(control.value);
        else control.value = values[at] ?? "";
      });
    }
    if (controls.filter(isTyped).some(isChanged)) announce(form);
  }

  function announce(form) {
    const note = Object.assign(document.createElement("p"), { className: "note row small restored" });
    const discard = Object.assign(document.createElement("a"), { href: page, className: "button end" });
    discard.textContent = document.body.dataset.discard;
    discard.dataset.discards = "";
    note.append(document.body.dataset.restored, discard);
    form.prepend(note);
    form.closest("details")?.setAttribute("open", "");
  }

  // A page that answers a form means that the server has the draft, saved or to show again.
  if (performance.getEntriesByType("navigation")[0]?.type === "navigate") {
    sessionStorage.removeItem(sessionStorage.getItem(SENT));
    sessionStorage.removeItem(SENT);
  }
  forms.forEach(restore);
  forms.filter((form) => "redrawn" in form.dataset).forEach(save);

  // A reload must fetch the page, not send its form again. Only the form can carry a file.
  if (location.pathname + location.search !== page && !document.querySelector("[name=content]")) {
    history.replaceState(null, "", page + location.hash);
  }

  document.addEventListener("input", ({ target }) => forms.includes(target.form) && save(target.form));
  document.addEventListener("submit", ({ target }) => {
    if (forms.includes(target)) sessionStorage.setItem(SENT, keyOf(target));
  });
  document.addEventListener("click", ({ target }) => {
    if (target.matches("[data-discards]")) sessionStorage.removeItem(keyOf(target.closest("form")));
  });

  // Back can bring a page out of the browser's memory, with versions that no longer stand.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && document.querySelector("[data-version]")) location.reload();
  });
})();
