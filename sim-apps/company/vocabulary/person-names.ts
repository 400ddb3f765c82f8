import { list } from "./list.ts";

interface NamePool {
  readonly first: readonly string[];
  readonly last: readonly string[];
}

function pool(weight: number, first: string, last: string): readonly [NamePool, number] {
  return [{ first: list(first), last: list(last) }, weight];
}

/** Given and family names that usually go together. The family names are uncommon, to steer clear of famous people. */
export const NAME_POOLS = [
  pool(
    50,
    `Aaron, Abigail, Adam, Alison, Amber, Andrea, Angela, Barbara, Becky, Ben, Beth, Brent, Brian, Bridget, Caleb, Carl,
    Carol, Casey, Chad, Claire, Colin, Connor, Craig, Curtis, Dale, Dana, Daniel, Darren, Denise, Derek, Diane, Doug,
    Dustin, Eleanor, Emily, Erin, Evan, Frank, Gail, Gavin, Glenn, Grace, Greg, Hannah, Heather, Holly, Ian, Jared, Jill,
    Joanne, Joel, Jordan, Judith, Julia, Keith, Kelsey, Kevin, Kyle, Laura, Leah, Lindsay, Lydia, Marcus, Martin, Megan,
    Melissa, Mitch, Molly, Monica, Naomi, Nathan, Neil, Nicole, Nora, Owen, Paige, Patrick, Paula, Phil, Rachel, Ray,
    Renee, Rob, Ross, Russell, Ruth, Sam, Scott, Sean, Shannon, Simon, Stacy, Tara, Tess, Todd, Travis, Trevor, Valerie,
    Wade, Wendy, Whitney, Zach`,
    `Abernethy, Ackroyd, Aldous, Applegarth, Ashdown, Bancroft, Barlowe, Beckwith, Birdsall, Blaylock, Boatwright,
    Brackett, Burridge, Cantrell, Cardwell, Chilcott, Colquitt, Crandall, Culpepper, Dabney, Denholm, Dillard, Dunleavy,
    Eastwick, Eckhart, Ellery, Fairclough, Farnum, Fenwick, Flannery, Gaffney, Garrity, Gilchrist, Goodacre, Hadfield,
    Halloran, Hartnell, Hatcher, Hollister, Huxford, Ingersoll, Jessup, Kearsley, Kimbrough, Kirkwood, Lassiter,
    Ledbetter, Lockridge, Loomis, Maddock, Mabry, McAteer, McElroy, Merriman, Nesbitt, Northcutt, O'Dowd, O'Halloran,
    Ogilvie, Pemberton, Pickard, Prewitt, Quimby, Radford, Rafferty, Rutledge, Satterfield, Shackley, Sizemore, Stroud,
    Talmadge, Thackery, Tillery, Truesdale, Upshaw, Vickery, Wadley, Whitlock, Winslade, Yardley, Brandvold, Dietrich,
    Engstrom, Haugland, Kessler, Lindqvist, Mehlman, Oberholt, Reinholt, Schaaf, Steinmetz, Van der Molen, Voskuijlen,
    Wexler, Ziegler, Bellandi, Caruana, DeLuca, Ferrante, Marchetti, Santangelo, Kowalczyk, Novotny, Sobczak, Wojcik,
    Thibodeaux, Gauthier, Lachance, Müller, Sørlie`,
  ),
  pool(
    14,
    `Adriana, Alejandro, Ana, Andrés, Beatriz, Camila, Carlos, Diego, Elena, Esteban, Gabriela, Héctor, Inés, Javier,
    João, José, Lucía, Luis, Marisol, Mateo, Paloma, Rafael, Ramón, Sofía, Teresa, Ximena`,
    `Arellano, Barragán, Bustamante, Carranza, Cisneros, Echeverría, Escamilla, Figueiredo, Galindo, Gonçalves, Ibarra,
    Lozada, Madrigal, Montalvo, Olvera, Peñaloza, Quiñones, Rentería, Saldívar, Tejeda, Urrutia, Valadez, Zúñiga`,
  ),
  pool(
    8,
    "Aditi, Anil, Anjali, Arjun, Deepa, Farhan, Kavya, Meera, Neha, Nikhil, Pooja, Priya, Rohan, Sanjay, Tarun, Vikram",
    "Bhandarkar, Chaturvedi, Deshmukh, Gokhale, Hegde, Kamath, Kothari, Mahadevan, Nadkarni, Parekh, Sundaram, Talwar",
  ),
  pool(
    7,
    "Alan, Annie, Calvin, Connie, Edwin, Eunice, Felix, Irene, Jun, Mei, Min, Ping, Vivian, Wei, Wilson, Yvonne",
    "Bae, Chiang, Fong, Hsieh, Hwang, Kwok, Liao, Luo, Ouyang, Seo, Shum, Tsao, Xue, Yeung, Zhuang",
  ),
  pool(
    5,
    "Abena, Adaeze, Amara, Chidi, Emeka, Folake, Imani, Kofi, Malik, Ngozi, Tendai, Tunde, Yewande, Zuri",
    "Adeleye, Akintola, Boakye, Chikwanha, Ezeani, Kamara, Mwangi, Nwachukwu, Odhiambo, Okwuosa, Oyelaran, Tesfaye",
  ),
  pool(
    4,
    "Amir, Dalia, Deniz, Farah, Hadi, Karim, Leila, Nadia, Rami, Samira, Selin, Tariq, Yasmin",
    "Aksoy, Barakat, Daher, Farrokhi, Ghanem, Karaca, Maalouf, Nassar, Rahbar, Sabbagh, Tehrani, Yıldırım",
  ),
  pool(
    3,
    "Agnieszka, Anton, Bogdan, Daria, Ilya, Jelena, Luka, Marek, Milena, Oksana, Tomáš, Zofia",
    "Babich, Dragan, Horvat, Kolar, Kravets, Lisko, Marinko, Melnyk, Petrak, Rusnak, Tkachuk, Zelenko",
  ),
];

/** Names that overflow a column. */
export const LONG_NAMES: readonly (readonly [first: string, last: string])[] = [
  ["María de los Ángeles", "Fernández-Villaseñor y Urquiza"],
  ["Venkatanarasimha", "Raghavendran-Krishnamoorthy"],
  ["Anneliese-Charlotte", "von Hohenbrück-Wettersheim"],
  ["Oluwatimilehin", "Adebowale-Featherstonhaugh"],
  ["Jean-Barthélemy", "de la Rochefontaine-Desmarais"],
  ["Kamolchanok", "Siriwattanakulchaiyaporn"],
];
