export function powersPage() {}
