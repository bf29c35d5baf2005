for (const span of document.querySelectorAll(".maths")) {
  const displayMode = span.textContent.startsWith("$$");
  const dollars = displayMode ? 2 : 1;
  katex.render(span.textContent.slice(dollars, -dollars), span, { displayMode, throwOnError: false, strict: "ignore" });
}
