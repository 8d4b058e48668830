/** Runs tasks in FIFO order, each after the previous one settles. In an empty queue, a task starts synchronously. */
export function createSerialQueue() {
  let tail: Promise<unknown> | undefined;
  return <Result>(task: () => Promise<Result>): Promise<Result> => {
    const result = tail ? tail.then(task, task) : task();
    const clearTail = () => {
      if (tail === result) tail = undefined;
    };
    tail = result;
    result.then(clearTail, clearTail);
    return result;
  };
}
