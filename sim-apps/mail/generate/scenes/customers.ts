import { scene } from "../scene.ts";

/** Mail with a rep's customer that belongs to no deal. */
export const CUSTOMER_SCENES = [
  scene(
    "Escalations",
    "<{model} down again|Third breakdown this month|URGENT: {noun} out of service in {city}>",
    `contact > me + rep @faultLog: <I'm writing to you because the normal route isn't working.|I've been patient, but this
    has gone on long enough.|I need someone senior on this today.> Our {noun} {fault}, and [restarting it is no longer a
    plan|my people have stopped trusting it|we're paying overtime to work around it]. Our log is attached.`,
    "me > contact + rep: [I'm sorry. That isn't what you bought, and I'm taking it to our head of support now.|You're right to raise it. Give me an hour to find out where this stands.]",
    "me >> support: [Can you get someone to {org} today? They're close to losing patience with us.|Please read the log. What's our plan for {org}?]",
    "support > me + technician: [We've been treating the symptom.|The last two visits were closed as no fault found, which was wrong.] {technician} is on the way with a new {part}.",
    "me > contact + rep: {technicianName}, our most experienced technician, is heading to you with parts. There will be no charge.",
    "technician > me + support @serviceReport: [It was the {part}.|Found it: the {part}, and it only shows when warm.] Replaced and tested. Report attached.",
    "?contact > me + rep: [It has run cleanly since the repair. Thank you for stepping in.|Working again. I'll hold the applause for a week, but your technician was very good.]",
    "?me > contact + rep: [Glad to hear it. {rep} will check in with you on {soon}.|Thanks for bearing with us. Call me directly if it comes back.]",
  ),
];

/** Colleagues talk about a rep's customer. */
export const ACCOUNT_SCENES = [];
