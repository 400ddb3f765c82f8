import { list } from "./list.ts";

export const PLACE_STARTS =
  list(`Alder, Amber, Arden, Barrow, Bex, Birch, Bram, Brindle, Calder, Carrow, Cinder, Cobble,
  Corvin, Cran, Darrow, Dun, Eller, Elm, Fallow, Farrow, Fenn, Garrow, Glim, Gorse, Hallow, Harl, Hazel, Holl, Inver, Ives,
  Jarrow, Kel, Kessing, Lark, Linden, Lorn, Marl, Merrow, Mill, Nettle, Norl, Oaken, Orrin, Pell, Penn, Quarry, Quill,
  Raven, Rook, Sable, Sedge, Sorrel, Tam, Tarn, Thistle, Ulver, Upper, Varn, Wether, Whin, Wren, Yarrow`);

export const PLACE_ENDS =
  list(`bank, bourne, brook, bury, combe, crest, croft, dale, fell, field, ford, gate, haven, holt,
  hurst, mere, mont, moor, point, ridge, shaw, stead, ton, vale, wick, worth`);

export const COINED_STARTS =
  list(`Aldr, Avn, Brev, Calv, Cend, Dorv, Elv, Ferr, Galv, Helv, Istr, Jov, Kelv, Lumb, Morv,
  Nev, Olm, Orv, Quor, Rilv, Solm, Tesv, Torv, Ulm, Vend, Welk, Xand, Yelv, Zerr`);

export const COINED_ENDS = list("adia, anta, aris, ello, enne, essa, ico, iona, ora, ovia, una, yx");

export const LANDMARK_STARTS =
  list(`Blue Heron, Bent Willow, Copper Fox, Crooked Pine, Nine Stone, Gray Otter, High Tamarack,
  Iron Kettle, Little Osprey, Lone Aspen, North Juniper, Old Ferry, Red Marten, Silver Teal, Three Elk, Twin Larch,
  West Plover, White Sumac`);

export const LANDMARK_ENDS = list("Basin, Bay, Bluff, Creek, Falls, Hills, Lake, Mesa, Prairie, Valley");

/** What organisations in each industry call themselves, and what they call the places where equipment stands. */
export const INDUSTRIES = {
  "Food & Beverage": {
    trades: list("Foods, Bakeries, Creamery, Brewing, Provisions, Seafoods, Beverage Company, Roasters, Meats"),
    sites: list("plant, production hall, packing room, processing facility"),
  },
  Manufacturing: {
    trades: list("Industries, Plastics, Tool & Die, Castings, Fabrication, Components, Precision, Coatings, Millwork"),
    sites: list("plant, shop, assembly hall, factory"),
  },
  Logistics: {
    trades: list("Logistics, Freight, Distribution, Cold Storage, Fulfillment, Warehousing, Terminals"),
    sites: list("warehouse, distribution center, depot, cross-dock"),
  },
  Healthcare: {
    trades: list("Health, Medical Center, Regional Hospital, Senior Living, Clinics, Surgical Group"),
    sites: list("campus, clinic, outpatient center, service building"),
  },
  Pharmaceuticals: {
    trades: list("Biosciences, Laboratories, Therapeutics, Diagnostics, Pharma, Nutraceuticals"),
    sites: list("lab, pilot plant, research building, production suite"),
  },
  Hospitality: {
    trades: list("Hotels, Resorts, Hospitality Group, Catering, Lodge & Spa, Conference Center"),
    sites: list("property, event center, annex"),
  },
  Retail: {
    trades: list("Markets, Grocers, Outfitters, Home Supply, Stores, Wholesale"),
    sites: list("store, warehouse, distribution center"),
  },
  Education: {
    trades: list("College, University, School District, Technical Institute, Academy"),
    sites: list("campus, science building, service building"),
  },
  Agriculture: {
    trades: list("Farms, Growers, Orchards, Grain Cooperative, Nurseries, Seed Company"),
    sites: list("packing house, processing facility, storage site"),
  },
  Energy: {
    trades: list("Energy, Power Cooperative, Renewables, Utilities, Fuels"),
    sites: list("plant, operations center, service yard"),
  },
} as const;

export type Industry = keyof typeof INDUSTRIES;

export const LONG_NAME_TAILS = [
  "and Affiliated Operating Companies of the Upper Midwest, Shared Procurement Services Division",
  "International Holdings (North America) Facilities, Engineering and Capital Projects Group, LLC",
  "Joint Purchasing Alliance for the Tri-County Region and Participating Member Organizations",
];

/** City, state, area code and the first digits of the ZIP code. */
export const CITIES = list(`Akron/OH/330/443, Albany/NY/518/122, Albuquerque/NM/505/871, Allentown/PA/610/181,
  Atlanta/GA/404/303, Austin/TX/512/787, Baltimore/MD/410/212, Boise/ID/208/837, Buffalo/NY/716/142, Charlotte/NC/704/282,
  Chattanooga/TN/423/374, Chicago/IL/312/606, Columbus/OH/614/432, Dayton/OH/937/454, Denver/CO/303/802,
  Des Moines/IA/515/503, Duluth/MN/218/558, Eugene/OR/541/974, Fort Wayne/IN/260/468, Fresno/CA/559/937,
  Grand Rapids/MI/616/495, Green Bay/WI/920/543, Greenville/SC/864/296, Hartford/CT/860/061, Houston/TX/713/770,
  Kansas City/MO/816/641, Knoxville/TN/865/379, Louisville/KY/502/402, Madison/WI/608/537, Memphis/TN/901/381,
  Omaha/NE/402/681, Phoenix/AZ/602/850, Pittsburgh/PA/412/152, Portland/ME/207/041, Portland/OR/503/972,
  Raleigh/NC/919/276, Reno/NV/775/895, Richmond/VA/804/232, Sacramento/CA/916/958, Salt Lake City/UT/801/841,
  Savannah/GA/912/314, Spokane/WA/509/992, Springfield/IL/217/627, Springfield/MO/417/658, Tacoma/WA/253/984,
  Tampa/FL/813/336, Toledo/OH/419/436, Tulsa/OK/918/741, Wichita/KS/316/672, Worcester/MA/508/016`).map((entry) => {
  const [city = "", state = "", areaCode = "", zipStart = ""] = entry.split("/");
  return { city, state, areaCode, zipStart };
});

export const STREET_KINDS = list("Road, Street, Avenue, Drive, Parkway, Boulevard, Way, Industrial Park");
