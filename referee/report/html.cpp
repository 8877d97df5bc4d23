#include "referee/report/html.h"

#include <fmt/format.h>

namespace sleuth::html {
namespace {

constexpr std::string_view kStyle = R"css(
:root { color-scheme: light dark; --page: #f6f4ef; --card: #fff; --ink: #1d2229; --soft: #5a626c;
  --line: #dcd8cf; --accent: #0a5c96; --open: #fbeab4; --open-ink: #5d4300; --ruled: #dcebf8; }
@media screen and (prefers-color-scheme: dark) { :root { --page: #14171b; --card: #1e2329; --ink: #e8eaed;
  --soft: #a3abb5; --line: #363d46; --accent: #8cc4f2; --open: #4a3b0e; --open-ink: #f8df93; --ruled: #1c3a53; } }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 2rem 1.25rem 3rem; max-width: 62rem; background: var(--page); color: var(--ink);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
header { display: flex; justify-content: space-between; align-items: center; gap: 1.5rem; }
h1 { margin: 0; font: 600 2rem/1.15 Georgia, serif; }
h2 { margin: 2.25rem 0 .75rem; font: 600 1.3rem/1.2 Georgia, serif; break-after: avoid; }
h3 { margin: 0 0 .35rem; font-size: 1.05rem; }
p { margin: .35rem 0; }
.soft, figcaption, footer, thead { color: var(--soft); font-size: .875rem; }
footer { margin-top: 2.5rem; }
.total { flex: none; min-width: 7.5rem; text-align: center; }
.total strong { display: block; color: var(--accent); font: 600 3.5rem/1 Georgia, serif; }
.card { margin: 0 0 1rem; padding: 1rem 1.25rem; background: var(--card); border: 1px solid var(--line);
  border-radius: .6rem; break-inside: avoid; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr)); gap: 0 1rem; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
td, th { padding: .3rem .75rem .3rem 0; text-align: left; vertical-align: top; border-top: 1px solid var(--line); }
thead th, .tally tr:first-child td { border-top: 0; }
tr { break-inside: avoid; }
.figure { padding-right: 0; text-align: right; white-space: nowrap; }
.sum td { border-top: 2px solid var(--ink); font-weight: 700; }
.notice { margin: 0 0 .5rem; padding: .5rem .9rem; background: var(--open); color: var(--open-ink); border-radius: .4rem; }
.badge { display: inline-block; margin-right: .4rem; padding: 0 .6rem; border-radius: 1rem; font-size: .8rem; font-weight: 600; }
.open { background: var(--open); color: var(--open-ink); }
.ruled { background: var(--ruled); color: var(--accent); }
blockquote { margin: .4rem 0; padding-left: .8rem; border-left: 3px solid var(--accent); font-style: italic;
  white-space: pre-wrap; unicode-bidi: plaintext; }
figure { margin: 0; }
figure > img { display: block; width: 100%; height: auto; border-radius: .3rem; }
.crops { display: grid; grid-template-columns: repeat(3, 1fr); gap: .6rem; margin-top: .75rem; }
.scale { margin-top: .35rem; height: .4rem; border: solid var(--ink); border-width: 0 2px 2px; }
.legend { display: flex; flex-wrap: wrap; gap: .35rem 1.25rem; margin: .75rem 0 0; padding: 0; list-style: none; font-size: .875rem; }
.legend img { width: 1.5rem; margin-right: .4rem; vertical-align: middle; border-radius: .25rem; }
.long { break-inside: auto; }
@page { margin: 14mm; }
@media print { body { max-width: none; padding: 0; background: none; font-size: 10pt; }
  * { print-color-adjust: exact; } figure.card > img { max-height: 200mm; object-fit: contain; } }
)css";

}  // namespace

std::string text(std::string_view plain) {
  std::string escaped;
  for (const char letter : plain) {
    constexpr std::array kEntities{"&lt;", "&gt;", "&amp;", "&quot;", " "};
    const size_t special = std::string_view("<>&\"\0", kEntities.size()).find(letter);
    escaped += special < kEntities.size() ? kEntities.at(special) : std::string(1, letter);
  }
  return escaped;
}

std::string tag(std::string_view name, std::string_view inner, std::string_view css_class) {
  if (css_class.empty()) return fmt::format("<{0}>{1}</{0}>", name, inner);
  return fmt::format(R"(<{0} class="{2}">{1}</{0}>)", name, inner, css_class);
}

std::string photo(const Codec& codec, const cv::Mat3b& image, std::string_view description) {
  constexpr int kQuality = 92;
  return fmt::format(R"(<img alt="{}" width="{}" height="{}" src="data:image/jpeg;base64,{}">)",
                     text(description), image.cols, image.rows, codec.toBase64(codec.jpeg(image, kQuality)));
}

std::string icon(const Codec& codec, const cv::Mat3b& image) {
  return fmt::format(R"(<img alt="" src="data:image/png;base64,{}">)", codec.toBase64(codec.png(image)));
}

std::string page(std::string_view language, std::string_view title, std::string_view body) {
  return fmt::format(R"({}
<html lang="{}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title><style>{}</style></head>
<body>{}</body></html>
)",
                     kPageStart, text(language), text(title), kStyle, body);
}

}  // namespace sleuth::html
