export function runPrecompiled(name: string): { readonly exports: object; storeBytecode(): void };
