// The manual's only script. It follows the theme that was chosen in the playground.

try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("agentpad.prefs") ?? "{}").theme ?? "";
} catch {
  // Storage is blocked, so the system's theme stands.
}
