#include "web/viewfinder.h"

#include <opencv2/imgproc.hpp>

#include "boardmap/names.h"
#include "referee/table/parts.h"
#include "web/json.h"

namespace sleuth::phone {
namespace {

Result<Photo> frameIn(const Ask& ask) {
  constexpr int kMostSidePx = 8192;
  const int width = table::numberIn(ask.parameter("width"), kMostSidePx).value_or(0);
  const size_t row_bytes = size_t{4} * width;
  if (width == 0 || ask.body.empty() || ask.body.size() % row_bytes != 0) return table::unknownAction();
  const cv::_InputArray bytes(reinterpret_cast<const cv::Vec4b*>(ask.body.data()),
                              static_cast<int>(ask.body.size() / 4));
  Photo frame;
  cv::cvtColor(bytes.getMat().reshape(4, static_cast<int>(ask.body.size() / row_bytes)), frame.bgr,
               cv::COLOR_RGBA2BGR);
  return frame;
}

}  // namespace

Result<Answer> Viewfinder::look(const Ask& ask) {
  const Result<table::Subject> said = subjectOf(ask);
  const Result<Photo> frame = frameIn(ask);
  const std::optional<int> at = table::numberIn(ask.parameter("at"), std::numeric_limits<int>::max());
  if (!said || !frame || !at) return table::unknownAction();
  const std::shared_ptr<const TableSnapshot> shown = table_.snapshot();
  if (std::exchange(run_, ask.parameter("run")) != ask.parameter("run") || !watch_) {
    const table::Subject subject = subjectOf(shown->state, *said);
    watch_.emplace(table_.referee(), WatchOptions{.find_outline = outlineIn});
    watch_->expect(watchedFor(subject), wantedFor(shown->state, subject));
  }
  watch_->hold(shown->view.held);
  const std::optional<Glance> watched = lookout_.look(*frame);
  const Glance glance = watched ? *watched : watch_->look(*frame, SheetWatch::Time(*at));
  Json outline = Json::array();
  if (glance.sheet) {
    for (const PointPx corner : cornersOf(*glance.sheet))
      outline.push_back(Json::array({corner.x, corner.y}));
  }
  return Answer{.body = dumped(objectOf(
                    {{"advice", textOf(wordsOf(glance.advice), ask.translator())},
                     {"isFault", isFault(glance.advice)},
                     {"outline", outline},
                     {"name", textOf(sheetTitle(glance.sheet_name), ask.translator())},
                     {"readiness", glance.readiness},
                     {"capture", glance.capture},
                     {"watched", table_.snapshot()->state.desk.watch.value_or(table::Watch()).on}}))};
}

}  // namespace sleuth::phone
