/**
 * Runs requests on a thread, one at a time. A busy thread reads no messages, and a page may share
 * memory with it only under special headers. So a call is stopped by ending the thread.
 */

import { StoppedError } from "./errors.js";
import { compiled } from "./instance.js";
import { packed, type Reply, type Request, unpacked, unpackedFailure } from "./messages.js";
import { checked, ENCODE, type EncodeOptions, LIMITS } from "./options.js";
import { spawn, type Thread } from "./spawn.js";
import { fields } from "./values.js";

interface Job extends Pick<EncodeOptions, "progress" | "warn"> {
  request: Request;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export class Queue {
  /** The first is running. */
  private jobs: Job[] = [];
  private thread: Promise<Thread> | undefined;

  async call(name: string, inputs: unknown[], given: unknown): Promise<unknown> {
    compiled();
    const { cancel, progress, warn, ...options }: EncodeOptions = fields(
      given ?? {},
      "the options",
    );
    checked({ cancel, progress, warn }, { ...LIMITS, ...ENCODE });
    const cancelled = () => new StoppedError("the call was cancelled");
    if (cancel?.aborted) throw cancelled();
    // Cloned now, since the caller may change the inputs while the job waits.
    const wantsProgress = Boolean(progress);
    const request = structuredClone({
      name,
      inputs: inputs.map(packed),
      options: packed(options) as object,
      wantsProgress,
    });
    let stop = () => {};
    const done = new Promise((resolve, reject) => {
      const job = { request, progress, warn, resolve, reject };
      stop = () => this.drop(job, cancelled());
      if (this.jobs.push(job) === 1) this.startNext();
    });
    cancel?.addEventListener("abort", stop);
    return done.finally(() => cancel?.removeEventListener("abort", stop));
  }

  close(): void {
    this.endThread();
    for (const job of this.jobs.splice(0)) job.reject(new StoppedError("the worker was closed"));
  }

  private startNext(): void {
    const [job] = this.jobs;
    if (job) this.thread ??= this.startThread();
    this.thread
      ?.then((thread) => {
        if (job !== this.jobs[0]) return;
        thread.setBusy(Boolean(job));
        if (job) thread.send(job.request);
      })
      .catch((error: unknown) => this.drop(job, error));
  }

  private startThread(): Promise<Thread> {
    // What a thread sent before it was ended may still arrive.
    const isCurrent = () => this.thread === started;
    const started: Promise<Thread> = spawn(
      (reply) => isCurrent() && this.receive(this.jobs[0], reply),
      (error) => isCurrent() && (this.jobs[0] ? this.drop(this.jobs[0], error) : this.endThread()),
    ).then((thread) => {
      thread.send(compiled());
      return thread;
    });
    return started;
  }

  private endThread(): void {
    // A failure to start has been reported to the job that needed the thread.
    this.thread?.then((thread) => thread.end()).catch(() => {});
    this.thread = undefined;
  }

  private receive(job: Job, reply: Reply): void {
    try {
      if ("progress" in reply) job.progress?.(reply.progress);
      else if ("loss" in reply) (job.warn ?? console.warn)(reply.loss);
      else this.finish(job, reply);
    } catch (error) {
      this.drop(job, error);
    }
  }

  private finish(job: Job, reply: Exclude<Reply, { progress: unknown } | { loss: string }>): void {
    if ("result" in reply) job.resolve(unpacked(reply.result));
    // After any other error, the WebAssembly may be in no state to go on.
    else if (!("advice" in reply.failure || reply.failure.name === "TypeError"))
      throw reply.failure;
    else job.reject(unpackedFailure(reply.failure));
    this.jobs.shift();
    this.startNext();
  }

  private drop(job: Job, error: unknown): void {
    const place = this.jobs.indexOf(job);
    if (place < 0) return;
    this.jobs.splice(place, 1);
    job.reject(error);
    if (place > 0) return;
    this.endThread();
    this.startNext();
  }
}
