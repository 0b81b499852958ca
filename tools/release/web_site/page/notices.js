// What the page itself tells the player, outside the game's canvas.

const element = (id) => document.getElementById(id);

export function showProgress(share, words) {
  element("progress").value = share;
  element("status").textContent = words;
}

export function uncover() {
  element("cover").hidden = true;
}

export function showStop(words, button, details = "") {
  element("cover").hidden = element("again").hidden = false;
  element("progress").hidden = true;
  element("status").textContent = words;
  element("details").textContent = details;
  element("again").textContent = button;
  element("again").onclick = () => location.reload();
}

export function showFault(words, error) {
  console.error(error);
  showStop(words, "Reload", String(error).trim().split("\n").slice(-6).join("\n"));
}

// A warning stays until it is pressed. One with no words is taken down.
export function warn(words) {
  const warning = element("warning");
  warning.hidden = !words;
  warning.firstElementChild.textContent = words;
  warning.onclick = () => warn("");
}
