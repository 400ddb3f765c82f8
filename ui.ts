/// <reference types="vite/client" preserve="true" />

/** `workgym/ui`: what an app's React UI imports. It runs in the browser, and workgym bundles it. */

import "@fontsource-variable/inter";

export { parseDay } from "./sim-apps/kit/days.ts";
export { formatDate, formatMoney, formatTime } from "./sim-apps/kit/format.ts";
export { Avatar } from "./sim-apps/kit/ui/avatar.tsx";
export { createClient, type InputOf, type OutputOf } from "./sim-apps/kit/ui/client.ts";
export { DateField } from "./sim-apps/kit/ui/date-field.tsx";
export { Launcher } from "./sim-apps/kit/ui/launcher.tsx";
export { Linkified } from "./sim-apps/kit/ui/linkified.tsx";
export { Menu, MenuItem } from "./sim-apps/kit/ui/menu.tsx";
export { Modal } from "./sim-apps/kit/ui/modal.tsx";
export { mountApp } from "./sim-apps/kit/ui/mount.tsx";
export { linkTo } from "./sim-apps/kit/ui/session.ts";
export { Toaster, toast, toastError } from "./sim-apps/kit/ui/toast.tsx";
export { ApiError } from "./sim-apps/kit/ui/transport.ts";
