for (const element of document.querySelectorAll(".arithmatex")) {
  // The text comes wrapped in \( \) or \[ \].
  katex.render(element.textContent.trim().slice(2, -2), element, {
    displayMode: element.tagName === "DIV",
    throwOnError: false,
  });
}
