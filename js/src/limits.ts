/** Checks the options of a call, and relays its progress. */

import type { Limits, Progress } from "./options.js";
import { amount, type Check, callback, fields, integer, uint64, wrongType } from "./values.js";

export type Checks = Record<string, Check<unknown>>;

/** Whether it has been aborted. */
function signal(value: unknown, what: string): boolean {
  if (!(value instanceof AbortSignal)) throw wrongType(what, "an AbortSignal", value);
  return value.aborted;
}

export const LIMITS: Checks = {
  timeout: amount,
  workLimit: uint64,
  memoryLimit: integer,
  seed: uint64,
  cancel: signal,
  progress: (value, what) => Boolean(callback(value, what)),
};

/** The options as `rust/settings.rs` reads them. */
export function settings(options: unknown, checks: Checks): object {
  const checked: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(fields(options ?? {}, "the options"))) {
    if (!Object.hasOwn(checks, key)) {
      throw new TypeError(`there is no option "${key}": use ${Object.keys(checks).join(", ")}`);
    }
    if (value === undefined || value === null) continue;
    checked[key.replace(/[A-Z]/g, "_$&").toLowerCase()] = checks[key](value, key);
  }
  return checked;
}

interface Call {
  limits: Limits;
  failure?: { thrown: unknown };
}

/** A callback may make calls of its own, so the innermost is the last. */
const calls: Call[] = [];

/** Does `work` within the limits among `options`. The call's `own` checks cover the others. */
export function run<T>(options: Limits | undefined, own: Checks, work: (settings: object) => T): T {
  const checked = settings(options, { ...own, ...LIMITS });
  const call: Call = { limits: options ?? {} };
  calls.push(call);
  try {
    const result = work(checked);
    if (!call.failure) return result;
  } catch (error) {
    if (!call.failure) throw error;
  } finally {
    calls.pop();
  }
  throw call.failure.thrown;
}

/** For the Rust side. Returns whether to stop. */
export function reportProgress(
  done: number,
  total: number,
  work: number,
  seconds: number,
): boolean {
  const call = calls[calls.length - 1];
  const progress: Progress = { done, total, work, seconds };
  try {
    if (!call.failure) call.limits.progress?.(progress);
  } catch (thrown) {
    call.failure = { thrown };
  }
  return Boolean(call.failure || call.limits.cancel?.aborted);
}
