const list = (text: string) => text.split(/,\s+/);

export const TOWNS = list(
  `Aldermoor, Brackwater, Cressing Vale, Dunmarrow, Elverstoke, Farrowby, Gorsemere, Hartlewick`,
);

/** Each makes two growers, whose names differ only in their last word. */
export const GROWER_NAMES = list("Ashlock, Marrowfield, Quillon, Tansley Brook");
export const GROWER_KINDS = list("Growers, Perennials, Plants, Propagation");

export const CUSTOMER_NAMES = list(`Bellwether, Copperkettle, Dovecote, Foxglade, Greywether, Harrowgate, Ivyhouse,
  Larkrise, Millrace, Netherfold, Oxbow, Pennywort, Rushlight, Saltmarsh, Thornapple, Wrenfield`);
export const CUSTOMER_KINDS = list("Gardens, Landscapes, Garden Design, Estates, Florists");

export const PLANT_NAMES = list(`Astrantia, Bergenia, Box, Catmint, Coneflower, Cranesbill, Dogwood, Foxglove,
  Hellebore, Hornbeam, Hosta, Hydrangea, Lavender, Lungwort, Rosemary, Salvia, Sedum, Thyme, Verbena, Yarrow`);
export const VARIETIES = list("Amber Hill, Blue Ferry, Early Frost, Little Lantern, Night Watch, White Lantern");
export const POTS = list("9 cm, 2 L, 5 L, 10 L");

export const TRAIT_LABELS = list("Evergreen, Fragrant, Hardy, Native, Peat free, Pollinators, Shade");
/** Each also exists with " (trade)" after it. */
export const OFFER_LABELS = list("Clearance, Multibuy, Weekly offer");
