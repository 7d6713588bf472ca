// A table that is wider than its place fades out on the right, and says that it scrolls.

function showScrolling(box) {
  const hint = box.previousElementSibling?.matches(".scrolls") ? box.previousElementSibling : null;
  const update = () => {
    const edge = box.getBoundingClientRect().right + 1;
    const cells = [...(box.querySelector("tr")?.cells ?? [])];
    const beyond = cells.filter((cell) => cell.getBoundingClientRect().right > edge).length;
    box.classList.toggle("goes-on", beyond > 0);
    if (!hint) return;
    hint.hidden = box.scrollWidth <= box.clientWidth + 1;
    hint.textContent = beyond ? `Scroll for ${beyond} more column${beyond > 1 ? "s" : ""} →` : "← Scroll back";
  };
  box.onscroll = update;
  const observer = new ResizeObserver(() => requestAnimationFrame(update));
  observer.observe(box);
  observer.observe(box.firstElementChild);
}

document.querySelectorAll(".scroll").forEach(showScrolling);
