#pragma once

#include "platform/table/kept_table.h"
#include "web/gallery.h"

// What the page can ask, alike of a computer over the link and of the worker beside it.
namespace sleuth::phone {

inline constexpr size_t kMaxSentPhotoBytes = 64'000'000;  // Holds a JPEG of 200 megapixels.
inline constexpr const char* kJson = "application/json";
inline constexpr const char* kHtml = "text/html; charset=utf-8";
inline constexpr const char* kBytes = "application/octet-stream";

struct Ask {
  std::string target;     // From the page's own address, such as "view?seen=7".
  std::string languages;  // As in an Accept-Language header.
  std::string body;

  [[nodiscard]] std::string route() const { return target.substr(0, target.find('?')); }
  // The page sends only letters, digits and dots, so nothing is decoded.
  [[nodiscard]] std::string parameter(const std::string& name) const;
  [[nodiscard]] Translator translator() const;
};

struct Answer {
  int status = 200;
  std::string type = kJson;
  std::string body;
  bool lasts = false;  // The same address will always give the same.
};

Answer outcomeOf(const Result<void>& fate, const Translator& translator);
tl::unexpected<Message> notFound();
Result<table::Subject> subjectOf(const Ask& ask);
Result<table::Delivery> deliveryOf(Ask& ask);  // Takes its body.

// Answers all but photos, which each host hands to its Table in its own way.
class Routes {
 public:
  Routes(KeptTable& table, size_t max_photo_bytes)
      : table_(table), max_photo_bytes_(max_photo_bytes), gallery_(table.codec()) {}

  // These take a while, and are for one thread at a time. Any thread may ask the others.
  static bool draws(const Ask& ask);
  Answer answer(const Ask& ask);
  void forgetPictures() { gallery_.forget(); }  // To make room for a new photo.

 private:
  Result<Answer> tryToAnswer(const Ask& ask);
  [[nodiscard]] Answer view(const Ask& ask) const;

  KeptTable& table_;
  size_t max_photo_bytes_;
  Gallery gallery_;
};

}  // namespace sleuth::phone
