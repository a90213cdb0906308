/** Runs a task as soon as the next frame has been handed to the screen. */
export function afterPaint(task: () => void): void {
  requestAnimationFrame(() => {
    // Unlike a timer, a message is never held back.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      task();
    };
    port2.postMessage(null);
  });
}
