// Light or dark. Not a module, so that it runs before the first paint.

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
let dark = systemIsDark.matches;

function showTheme(chosen) {
  dark = chosen;
  document.documentElement.classList.toggle("dark", dark);
  document.getElementById("theme")?.setAttribute("aria-pressed", dark);
}

showTheme(localStorage.theme ? localStorage.theme === "dark" : dark);
systemIsDark.addEventListener("change", () => {
  localStorage.removeItem("theme");
  showTheme(systemIsDark.matches);
});
addEventListener("DOMContentLoaded", () => {
  showTheme(dark);
  document.getElementById("theme").addEventListener("click", () => {
    showTheme(!dark);
    localStorage.theme = dark ? "dark" : "light";
  });
});
