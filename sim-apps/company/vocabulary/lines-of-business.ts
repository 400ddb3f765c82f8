import { list } from "./list.ts";
import type { Industry } from "./organisation-names.ts";

export interface LineOfBusiness {
  readonly description: string;
  readonly trades: readonly string[];
  /** Each noun takes a plain "s" in the plural. */
  readonly equipment: readonly (readonly [noun: string, listPrice: number])[];
  readonly industries: readonly Industry[];
  /** Each completes "the unit ...". */
  readonly faults: readonly string[];
  readonly parts: readonly string[];
  /** Figures that a buyer asks about. */
  readonly specs: readonly string[];
}

function line(
  description: string,
  words: Record<"trades" | "equipment" | "faults" | "parts" | "specs", string>,
  industries: readonly Industry[],
): LineOfBusiness {
  return {
    description,
    industries,
    trades: list(words.trades),
    equipment: list(words.equipment).map((entry) => {
      const [noun = "", price = ""] = entry.split(" $");
      return [noun, Number(price)];
    }),
    faults: list(words.faults),
    parts: list(words.parts),
    specs: list(words.specs),
  };
}

export const LINES_OF_BUSINESS: readonly LineOfBusiness[] = [
  line(
    "commercial refrigeration",
    {
      trades: "Refrigeration, Cold Systems, Cooling, Thermal",
      equipment: `walk-in cooler $18400, blast chiller $23900, ice machine $6850, condensing unit $9200,
        reach-in freezer $5400, process chiller $41500`,
      faults: `won't hold temperature overnight, keeps icing up, trips its high-pressure switch,
        is leaking water onto the floor, short-cycles every few minutes`,
      parts: "compressor, door gasket, expansion valve, defrost timer, evaporator fan",
      specs: "pull-down time, energy use, refrigerant charge, noise level",
    },
    ["Food & Beverage", "Hospitality", "Retail", "Healthcare", "Logistics", "Education", "Agriculture"],
  ),
  line(
    "material handling equipment",
    {
      trades: "Lift Systems, Material Handling, Industrial, Handling",
      equipment: `electric forklift $36500, reach truck $42800, pallet stacker $11900, dock leveler $7600,
        belt conveyor $19800, scissor lift $14200`,
      faults: `loses power under load, is leaking hydraulic fluid, stops with a drive fault,
        grinds when it starts, won't restart after an emergency stop`,
      parts: "drive motor, hydraulic pump, control board, contactor, bearing set",
      specs: "rated load, duty cycle, floor loading, power draw",
    },
    ["Logistics", "Manufacturing", "Retail", "Food & Beverage", "Agriculture", "Energy"],
  ),
  line(
    "laboratory equipment",
    {
      trades: "Scientific, Instruments, Lab Systems, Analytical",
      equipment: `centrifuge $12600, autoclave $27400, spectrometer $46800, incubator $8300, fume hood $10900,
        ultra-low freezer $15700`,
      faults: `drifts out of calibration, aborts halfway through a run, shows a sensor error at start-up,
        fails its self-test, vibrates badly`,
      parts: "temperature probe, main board, door seal, power supply, display module",
      specs: "repeatability, warm-up time, heat output, calibration interval",
    },
    ["Pharmaceuticals", "Healthcare", "Education", "Food & Beverage", "Agriculture", "Energy"],
  ),
  line(
    "packaging machinery",
    {
      trades: "Packaging Systems, Machinery, Pack Automation, Packaging",
      equipment: `case sealer $13800, stretch wrapper $17500, labeler $21900, checkweigher $16400, palletizer $58000,
        shrink tunnel $9700`,
      faults: `jams several times a shift, stops with a guard fault, loses its settings overnight,
        runs at half its rated speed, keeps misfeeding`,
      parts: "servo drive, photo eye, drive belt, touch panel, guard switch",
      specs: "line speed, changeover time, air consumption, footprint",
    },
    ["Food & Beverage", "Manufacturing", "Pharmaceuticals", "Logistics", "Agriculture", "Retail"],
  ),
  line(
    "compressed air systems",
    {
      trades: "Air Systems, Compressor, Pneumatics, Air Power",
      equipment: `screw compressor $32400, air dryer $8900, nitrogen generator $44600, vacuum pump $12300,
        receiver tank $4700, booster $18800`,
      faults: `can't hold pressure, overheats by mid-afternoon, is leaking at the outlet, trips its breaker on start-up,
        whistles under load`,
      parts: "inlet valve, pressure sensor, separator element, relief valve, drain trap",
      specs: "flow rate, working pressure, energy use, noise level",
    },
    ["Manufacturing", "Food & Beverage", "Energy", "Pharmaceuticals", "Healthcare", "Agriculture"],
  ),
  line(
    "water treatment systems",
    {
      trades: "Water Systems, Filtration, Water Technologies, Process Water",
      equipment: `reverse osmosis skid $48500, softener $9400, UV sterilizer $13200, dosing station $7300,
        media filter $15600, deionizer $22100`,
      faults: `loses flow after an hour, is leaking at the manifold, alarms on high conductivity,
        won't finish its rinse cycle, shuts down on low pressure`,
      parts: "control valve, feed pump, flow meter, seal kit, solenoid",
      specs: "flow rate, recovery rate, pressure drop, chemical use",
    },
    ["Food & Beverage", "Healthcare", "Pharmaceuticals", "Energy", "Hospitality", "Manufacturing"],
  ),
  line(
    "standby power equipment",
    {
      trades: "Power Systems, Electric, Critical Power, Standby Power",
      equipment: `diesel generator $54000, transfer panel $8600, battery cabinet $19400, load bank $14900,
        gas generator $39700, power conditioner $6900`,
      faults: `fails its weekly test, drops the load after a few minutes, shows a ground fault,
        overheats under load, won't report to the monitoring panel`,
      parts: "voltage regulator, controller, main breaker, cooling fan, wiring harness",
      specs: "rated output, transfer time, noise level, clearance needed",
    },
    ["Healthcare", "Energy", "Logistics", "Education", "Manufacturing", "Retail", "Hospitality"],
  ),
  line(
    "commercial cleaning equipment",
    {
      trades: "Cleaning Systems, Hygiene Equipment, Washtech, Facility Equipment",
      equipment: `ride-on scrubber $21800, industrial sweeper $28600, washer-extractor $17300, steam cleaner $5900,
        cart washer $43200, pressure washer $4800`,
      faults: `cuts out after ten minutes, is leaking from underneath, won't drain, shows a motor fault,
        makes a scraping noise`,
      parts: "drain pump, drive motor, control board, hose assembly, inlet valve",
      specs: "water use, cycle time, noise level, power draw",
    },
    ["Hospitality", "Healthcare", "Education", "Retail", "Logistics", "Food & Beverage"],
  ),
];
