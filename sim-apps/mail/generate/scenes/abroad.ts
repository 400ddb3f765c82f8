import { scene } from "../scene.ts";

const IN_ENGLISH = "?me > contact: Please forgive a reply in English.";

function letter(subject: string, text: string, answer: string) {
  return scene("Customers", subject, `contact > me!: ${text}`, `${IN_ENGLISH} ${answer}`);
}

const MANUAL = "I've asked {supportName} to send you the latest manual for the {model}.";
const INSPECTION = "Next month suits us. {supportName} will write to you with some dates for the inspection.";

/** Whole messages in the customer's own language: one asks for a manual, and one for an inspection. */
export const FOREIGN_SCENES = {
  ja: [
    letter(
      "{model} 取扱説明書ご送付のお願い",
      "{meName} 様\n\nいつもお世話になっております。{orgName}の{family}です。\n\n新しい担当者の研修に使用するため、{model}の最新版の取扱説明書をお送りいただけますでしょうか。英語版でも差し支えございません。\n\nお忙しいところ恐れ入りますが、よろしくお願いいたします。\n\n{contactName}",
      MANUAL,
    ),
    letter(
      "定期点検の日程について",
      "{meName} 様\n\n平素より大変お世話になっております。\n\n来月、設備の定期点検をお願いしたいと考えております。ご都合のよい日程をいくつかお知らせいただけますと幸いです。\n\n何卒よろしくお願い申し上げます。\n\n{orgName}\n{contactName}",
      INSPECTION,
    ),
  ],
  ar: [
    letter(
      "طلب دليل التشغيل",
      "تحية طيبة وبعد،\n\nنرجو تزويدنا بأحدث نسخة من دليل التشغيل للطراز {model}، وذلك لاستخدامها في تدريب الموظفين الجدد. ولا مانع من أن تكون باللغة الإنجليزية.\n\nوتفضلوا بقبول فائق الاحترام،\n{contactName}\n{orgName}",
      MANUAL,
    ),
    letter(
      "موعد الفحص الدوري",
      "تحية طيبة،\n\nنود تحديد موعد للفحص الدوري للمعدات خلال الشهر القادم. يرجى إعلامنا بالمواعيد المناسبة لفريقكم الفني.\n\nمع خالص الشكر والتقدير،\n{contactName}",
      INSPECTION,
    ),
  ],
  ru: [
    letter(
      "Руководство по эксплуатации {model}",
      "Добрый день!\n\nПришлите, пожалуйста, актуальное руководство по эксплуатации модели {model}. Оно нужно нам для обучения новых сотрудников. Версия на английском языке тоже подойдёт.\n\nС уважением,\n{contactName}\n{orgName}",
      MANUAL,
    ),
    letter(
      "Плановый осмотр оборудования",
      "Здравствуйте!\n\nМы хотели бы провести плановый осмотр оборудования в следующем месяце. Сообщите, пожалуйста, какие даты удобны вашим специалистам.\n\nЗаранее спасибо,\n{contactName}",
      INSPECTION,
    ),
  ],
  el: [
    letter(
      "Εγχειρίδιο λειτουργίας {model}",
      "Καλημέρα σας,\n\nΘα μπορούσατε να μας στείλετε την τελευταία έκδοση του εγχειριδίου λειτουργίας για το μοντέλο {model}; Το χρειαζόμαστε για την εκπαίδευση του νέου προσωπικού.\n\nΜε εκτίμηση,\n{contactName}\n{orgName}",
      MANUAL,
    ),
    letter(
      "Προγραμματισμός τακτικού ελέγχου",
      "Γεια σας,\n\nΘα θέλαμε να προγραμματίσουμε τον τακτικό έλεγχο του εξοπλισμού για τον επόμενο μήνα. Παρακαλούμε ενημερώστε μας ποιες ημερομηνίες σας εξυπηρετούν.\n\nΕυχαριστώ πολύ,\n{contactName}",
      INSPECTION,
    ),
  ],
  vi: [
    letter(
      "Đề nghị gửi tài liệu hướng dẫn {model}",
      "Kính gửi Quý công ty,\n\nChúng tôi cần bản mới nhất của tài liệu hướng dẫn vận hành máy {model} để đào tạo nhân viên mới. Rất mong Quý công ty gửi giúp trong thời gian sớm nhất.\n\nTrân trọng,\n{contactName}\n{orgName}",
      MANUAL,
    ),
    letter(
      "Lịch kiểm tra thiết bị định kỳ",
      "Kính gửi Quý công ty,\n\nChúng tôi muốn sắp xếp lịch kiểm tra thiết bị định kỳ vào tháng sau. Xin vui lòng cho biết những ngày đội kỹ thuật có thể đến làm việc.\n\nXin chân thành cảm ơn,\n{contactName}",
      INSPECTION,
    ),
  ],
};
