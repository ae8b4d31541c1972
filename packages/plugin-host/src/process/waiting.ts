/** Whether something happens within a time, and before a signal. It leaves no timer behind. */
export function happensWithin(milliseconds: number, event: Promise<unknown>, giveUp?: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const settle = (happened: boolean): void => {
      clearTimeout(timer);
      giveUp?.removeEventListener("abort", fail);
      resolve(happened);
    };
    const fail = (): void => settle(false);
    const timer = setTimeout(fail, giveUp?.aborted ? 0 : milliseconds);
    giveUp?.addEventListener("abort", fail);
    void event.then(() => settle(true));
  });
}
