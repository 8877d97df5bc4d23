// The Table in a browser's worker. worker.js is the only caller.
#include "platform/guarded.h"
#include "platform/pictures/decode.h"
#include "platform/pictures/encode.h"
#include "platform/pictures/jpeg_reader.h"
#include "web/shelf.h"
#include "web/viewfinder.h"

namespace sleuth::phone {
namespace {

// A case keeps a JPEG's own blocks, which for 48 megapixels would take 144 MB to copy. So it gets the smaller
// picture that is scored.
void shrinkIfHuge(std::string& file) {
  JpegReader reader;
  if (!reader.readHeader(file) ||
      std::int64_t{reader.info().image_width} * reader.info().image_height <= DecodeOptions().max_pixels)
    return;
  if (const Result<Photo> smaller = decodePhoto(file)) file = encodeJpeg(smaller->bgr);
}

class App {
 public:
  Ask ask;
  Answer answer;

  void serve() {
    Result<Answer> served = guarded([&] { return tryToServe(); });
    answer = served ? std::move(*served) : outcomeOf(failure(served.error()), ask.translator());
    ask = {};
  }

 private:
  Result<Answer> tryToServe() {
    const std::string route = ask.route();
    table_.follow();
    if (route == "frame") return viewfinder_.look(ask);
    if (route.starts_with("shelf")) return answerOnShelf(ask, table_, "/incoming");
    if (route == "maps")
      return outcomeOf(table_.referee().library().map([](const Library&) {}), ask.translator());
    if (route != "photo") return routes_.answer(ask);
    routes_.forgetPictures();
    shrinkIfHuge(ask.body);
    return deliveryOf(ask).map([&](table::Delivery delivery) {
      Answer outcome;
      table_.submit(std::move(delivery),
                    [&](const Result<void>& fate) { outcome = outcomeOf(fate, ask.translator()); });
      return outcome;
    });
  }

  KeptTable table_{{.has_camera = true}};
  Routes routes_{table_, kMaxSentPhotoBytes};
  Viewfinder viewfinder_{table_};
};

App& app() {
  static App made;
  return made;
}

}  // namespace

extern "C" {

// Where to write the next request's body.
char* sleuthBody(size_t bytes) {
  app().ask.body.resize(bytes);
  return app().ask.body.data();
}

// Gives the status. The rest of the answer lasts until the next.
int sleuthAsk(const char* target, const char* languages) {
  app().ask.target = target;
  app().ask.languages = languages;
  app().serve();
  return app().answer.status;
}

const char* sleuthAnswerType() { return app().answer.type.c_str(); }
const char* sleuthAnswer() { return app().answer.body.data(); }
size_t sleuthAnswerBytes() { return app().answer.body.size(); }
}

}  // namespace sleuth::phone
