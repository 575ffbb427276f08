export function startRemembering(): void {}
