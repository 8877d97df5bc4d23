#include "boardmap/map_json.h"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

namespace sleuth {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string version1() {
  std::ostringstream text;
  text << std::ifstream("tests/formats/map-v1.json").rdbuf();
  return text.str();
}

std::string edited(const std::string& from, const std::string& to) {
  std::string text = version1();
  return text.replace(text.find(from), from.size(), to);
}

BoardMap parsed(const std::string& text) { return parseMap(text, "study.json").value(); }

std::string faultOf(const std::string& text) {
  const Result<BoardMap> map = parseMap(text, "study.json");
  if (map) return "accepted";
  EXPECT_EQ(reasonOf(map.error()), "unreadable_file");
  return textOf(map.error());
}

TEST(MapJson, ReadsVersion1) {
  const BoardMap map = parsed(version1());
  EXPECT_EQ(map.game, "complices");
  EXPECT_EQ(map.id, "study");
  EXPECT_EQ(map.name, "The Study");
  EXPECT_EQ(map.size, (SizeMm{297, 210}));
  EXPECT_EQ(map.image, "study.png");
  ASSERT_EQ(map.features.size(), 3);
  EXPECT_EQ(map.features[0].shape, Shape(Circle{{60, 42.5}, 5}));
  EXPECT_EQ(map.features[1].shape, Shape(Line{{{20, 80}, {75, 92}}, 2}));
  EXPECT_EQ(map.features[1].color, "red");
  EXPECT_EQ(map.features[2].shape,
            Shape(Polygon{{{10, 10}, {90, 10}, {90, 30}, {10, 30}}, {{{12, 12}, {20, 12}, {20, 20}}}}));
  EXPECT_THAT(map.links, testing::ElementsAre(testing::Pair("coin-1", "laser-1")));
}

TEST(MapJson, ASaveReadsBackTheSame) {
  BoardMap map = parsed(version1());
  map.name = "L'\"étude\" {0}\n";
  map.features[0].shape = Circle{{1.0 / 3, 1e-7}, 0.1};
  EXPECT_EQ(parsed(mapToJson(map)), map);
}

TEST(MapJson, ASaveKeepsUnknownKeysAtEveryLevel) {
  const std::string saved = mapToJson(parsed(version1()));
  EXPECT_THAT(saved, HasSubstr(R"("level": {"number":1})"));
  EXPECT_THAT(saved, HasSubstr(R"("radius": 5, "rim": 1}, "note": "by the door"})"));
}

TEST(MapJson, AFeatureGivenAnotherShapeIsSavedWithOnlyThat) {
  BoardMap map = parsed(version1());
  map.features[0].shape = map.features[1].shape;
  EXPECT_EQ(parsed(mapToJson(map)).features[0].shape, map.features[1].shape);
}

TEST(MapJson, ForgivesTheMarksOfATextEditor) {
  const BoardMap clean = parsed(version1());
  EXPECT_EQ(parsed("\xEF\xBB\xBF" + edited("\n", "\r\n")), clean);
  EXPECT_EQ(parsed(edited(R"("kind": "coin")", R"("kind": " Coin ")")), clean);
}

TEST(MapJson, BracketsInTextAreNoNesting) {
  const std::string brackets(200, '[');
  EXPECT_EQ(parsed(edited("The Study", "\\\"" + brackets)).name, '"' + brackets);
}

TEST(MapJson, AFaultNamesTheFileTheFeatureAndTheCause) {
  EXPECT_EQ(
      faultOf(edited(R"("radius": 5)", R"("radius": -5)")),
      R"(study.json: feature "coin-1": "circle.radius" must be above 0 and at most 2000 mm, but is -5.)");
}

TEST(MapJson, ExplainsEachFault) {
  struct Case {
    std::string from, to, says;
  };
  const std::vector<Case> cases = {
      {R"("version": 1)", R"("version": 2)", "Update Sleuth"},
      {R"("version": 1)", R"("version": 1.5)", R"("version" must be a whole number)"},
      {"sleuth-map", "sleuth-game", R"("format" must be "sleuth-map", but is "sleuth-game")"},
      {R"("image")", R"("picture")", R"(has no "image")"},
      {R"("image")", R"("Image")", R"("Image" must be written "image")"},
      {"[297, 210]", "[297, 0]", R"("size_mm" must be a width and a height)"},
      {R"("id": "laser-1",)", "", R"(feature number 2: it has no "id")"},
      {R"("id": "laser-1")", R"("id": "coin-1")", R"(feature "coin-1": an earlier feature has the same id)"},
      {R"("circle")", R"("disc")", R"(feature "coin-1": it has 0 shapes)"},
      {R"("note")", R"("line")", R"(feature "coin-1": it has 2 shapes)"},
      {R"("note")", R"("holes")", R"(only a "polygon" can have "holes")"},
      {"[75, 92]", R"([75, "92"])", R"(feature "laser-1": "line.points[1]" must be two numbers)"},
      {"[75, 92]", "[75, 1e300]", "must be within 100000 mm"},
      {"[75, 92]", "[75, 1e999]", "not valid JSON"},
      {", [20, 20]]]", "]]", R"(feature "wall-1": "holes[0]" must be a list of at least 3 points)"},
      {R"("laser-1"]])", R"("laser-9"]])", R"("links[0][1]" must be the id of one of the map's features)"},
      {R"("width": 2}},)", R"("width": 2}})", "line 7"},
      {R"({"number": 1})", std::string(100'000, '['), "nested more than 64 deep"},
  };
  for (const Case& bad : cases) {
    EXPECT_THAT(faultOf(edited(bad.from, bad.to)),
                testing::AllOf(StartsWith("study.json: "), HasSubstr(bad.says)));
  }
  EXPECT_THAT(faultOf(""), HasSubstr("empty"));
  EXPECT_THAT(faultOf("[]"), HasSubstr("must be an object"));
  EXPECT_THAT(faultOf("\xFF\xFE{"), HasSubstr("UTF-8"));
}

}  // namespace
}  // namespace sleuth
