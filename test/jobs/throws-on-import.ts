export const setting: number = JSON.parse("not json");
