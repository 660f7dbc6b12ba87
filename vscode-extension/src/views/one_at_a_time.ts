/** Gives a function that runs `task`, one at a time. Calls that come meanwhile are covered by one more run. */
export function oneAtATime(task: () => Promise<void>): () => void {
  let running = false;
  let wanted = false;
  const drain = async (): Promise<void> => {
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await task();
      }
    } finally {
      running = false;
    }
  };
  return () => {
    wanted = true;
    if (!running) {
      void drain();
    }
  };
}
