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

/** The binary is inside the module, so no bundler or server needs to know about a second file. */
export async function loadSimdKernel(): Promise<KernelFactory> {
  const module = new WebAssembly.Module(Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0)));
  return (board, capacity) => createSimdKernel(module, board, capacity);
}
