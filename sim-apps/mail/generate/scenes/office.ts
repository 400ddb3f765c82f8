export const OFFICE_SCENES = [];
