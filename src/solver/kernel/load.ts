// Picks the kernel that this platform can run.

import { KERNEL_BASE64 } from './binary.js';
import type { KernelFactory } from './kernel.js';
import { createPlainKernel } from './plain.js';
import { createSimdKernel } from './simd.js';

let loading: Promise<KernelFactory> | undefined;

/** The SIMD kernel, or the plain one where WebAssembly or its SIMD is missing or forbidden. */
export function loadKernel(): Promise<KernelFactory> {
  loading ??= loadSimdKernel().catch(() => createPlainKernel);
  return loading;
}

/** The WebAssembly binary is embedded as base64, so that no bundler or server needs to know about a second file. */
export async function loadSimdKernel(): Promise<KernelFactory> {
  const binary = atob(KERNEL_BASE64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const module = new WebAssembly.Module(bytes);
  // WebKit checks a content security policy only when an instance is made, so one is made here to find out.
  new WebAssembly.Instance(module);
  return (board, capacity) => createSimdKernel(module, board, capacity);
}
