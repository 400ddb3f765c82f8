import type { Language } from "../types.ts";

export interface ForeignMarket {
  readonly language: Exclude<Language, "en">;
  readonly country: string;
  readonly city: string;
  readonly dialCode: string;
  readonly familyNameFirst: boolean;
  readonly streets: readonly string[];
  readonly titles: readonly string[];
  readonly organisations: readonly (readonly [name: string, latin: string, industry: string])[];
  readonly people: readonly (readonly [first: string, last: string, latin: string])[];
}

/** Customers who write their names, and sometimes their mail, in their own script. */
export const FOREIGN_MARKETS: readonly ForeignMarket[] = [
  {
    language: "ja",
    country: "Japan",
    city: "大阪市",
    dialCode: "+81 6",
    familyNameFirst: true,
    streets: ["北区青波町2-14-7", "港区若潮3-8-21", "西区桐原1-5-9"],
    titles: ["購買部長", "工場長", "設備課 主任", "Purchasing Manager"],
    organisations: [
      ["青波食品株式会社", "Aonami Foods", "Food & Beverage"],
      ["株式会社桐ノ瀬製作所", "Kirinose Works", "Manufacturing"],
      ["汐見野運送株式会社", "Shiomino Freight", "Logistics"],
    ],
    people: [
      ["美咲", "森川", "Misaki Morikawa"],
      ["健太", "篠原", "Kenta Shinohara"],
      ["陽子", "長谷部", "Yoko Hasebe"],
      ["直樹", "小野寺", "Naoki Onodera"],
      ["彩", "桑田", "Aya Kuwata"],
      ["修平", "宮内", "Shuhei Miyauchi"],
      ["真理", "笹本", "Mari Sasamoto"],
      ["拓也", "柳沼", "Takuya Yaginuma"],
    ],
  },
  {
    language: "ar",
    country: "Jordan",
    city: "عمّان",
    dialCode: "+962 6",
    familyNameFirst: false,
    streets: ["شارع الياسمين 18", "شارع الصناعة 42", "شارع النخيل 7"],
    titles: ["إدارة المشتريات", "إدارة العمليات", "قسم الصيانة", "Procurement Lead"],
    organisations: [
      ["شركة نبع السنديان للأغذية", "Nabe Alsindyan", "Food & Beverage"],
      ["مصانع رمال الفجر", "Rimal Alfajr", "Manufacturing"],
      ["مجموعة درب القوافل للنقل", "Darb Alqawafil", "Logistics"],
    ],
    people: [
      ["ليلى", "الخطيب", "Layla Alkhatib"],
      ["عمر", "الصفدي", "Omar Alsafadi"],
      ["هدى", "النجار", "Huda Alnajjar"],
      ["سامر", "الدباغ", "Samer Aldabbagh"],
      ["ريم", "العطار", "Reem Alattar"],
      ["زياد", "الحوراني", "Ziad Alhourani"],
      ["منى", "القاسم", "Muna Alqasem"],
      ["باسل", "الكيالي", "Basel Alkayyali"],
    ],
  },
  {
    language: "ru",
    country: "Kazakhstan",
    city: "Алматы",
    dialCode: "+7 727",
    familyNameFirst: false,
    streets: ["ул. Заводская, 27", "пр. Степной, 114", "ул. Садовая, 9"],
    titles: ["Начальник отдела закупок", "Главный инженер", "Технический директор", "Head of Supply"],
    organisations: [
      ["ТОО «Белый Ковыль»", "Bely Kovyl", "Food & Beverage"],
      ["АО «Тальмаш-Агрегат»", "Talmash Agregat", "Manufacturing"],
      ["ТОО «Степной Меридиан»", "Stepnoy Meridian", "Logistics"],
    ],
    people: [
      ["Ирина", "Веденеева", "Irina Vedeneeva"],
      ["Дмитрий", "Лапшин", "Dmitry Lapshin"],
      ["Айгуль", "Сарсенова", "Aigul Sarsenova"],
      ["Павел", "Горелов", "Pavel Gorelov"],
      ["Ольга", "Шестакова", "Olga Shestakova"],
      ["Тимур", "Ахметжанов", "Timur Akhmetzhanov"],
      ["Наталья", "Рябцева", "Natalya Ryabtseva"],
      ["Сергей", "Тихомиров", "Sergey Tikhomirov"],
    ],
  },
  {
    language: "el",
    country: "Greece",
    city: "Θεσσαλονίκη",
    dialCode: "+30 231",
    familyNameFirst: false,
    streets: ["Οδός Ελαιώνων 12", "Λεωφόρος Λιμένος 85", "Οδός Πλατάνων 31"],
    titles: ["Τμήμα Προμηθειών", "Διεύθυνση Παραγωγής", "Τεχνική Υπηρεσία", "Operations Director"],
    organisations: [
      ["Χρυσοκάμπι Τρόφιμα Α.Ε.", "Chrysokampi", "Food & Beverage"],
      ["Θερμαλκή Βιομηχανική Α.Ε.", "Thermalki", "Manufacturing"],
      ["Γαλαζόπετρα Μεταφορική Ε.Π.Ε.", "Galazopetra", "Logistics"],
    ],
    people: [
      ["Ελένη", "Καραμήτρου", "Eleni Karamitrou"],
      ["Νίκος", "Δελαπόρτας", "Nikos Delaportas"],
      ["Σοφία", "Μαυρίδου", "Sofia Mavridou"],
      ["Γιώργος", "Σταυρακάκης", "Giorgos Stavrakakis"],
      ["Δήμητρα", "Ζαχαρίου", "Dimitra Zachariou"],
      ["Κώστας", "Λιακόπουλος", "Kostas Liakopoulos"],
      ["Άννα", "Τσακίρη", "Anna Tsakiri"],
      ["Στέλιος", "Βογιατζής", "Stelios Vogiatzis"],
    ],
  },
  {
    language: "vi",
    country: "Vietnam",
    city: "Đà Nẵng",
    dialCode: "+84 236",
    familyNameFirst: true,
    streets: ["48 Đường Hoa Sữa", "Lô 12, Đường số 5", "215 Đường Bến Cảng"],
    titles: ["Trưởng phòng Mua hàng", "Giám đốc Nhà máy", "Kỹ sư Bảo trì", "Factory Manager"],
    organisations: [
      ["Công ty TNHH Thực phẩm Sóng Biếc", "Song Biec Foods", "Food & Beverage"],
      ["Công ty Cổ phần Cơ khí Trúc Ngàn", "Truc Ngan", "Manufacturing"],
      ["Công ty TNHH Vận tải Hạc Lam", "Hac Lam", "Logistics"],
    ],
    people: [
      ["Thị Hương", "Đặng", "Huong Dang"],
      ["Văn Khải", "Trịnh", "Khai Trinh"],
      ["Ngọc Diệp", "Lương", "Diep Luong"],
      ["Quốc Thịnh", "Đỗ", "Thinh Do"],
      ["Thu Thảo", "Nguyễn", "Thao Nguyen"],
      ["Hữu Phước", "Tạ", "Phuoc Ta"],
      ["Mỹ Duyên", "Phùng", "Duyen Phung"],
      ["Đức Toàn", "Kiều", "Toan Kieu"],
    ],
  },
];
