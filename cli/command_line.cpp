#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "cli/command.h"
#include "cli/console.h"

namespace sleuth::cli {
namespace {

constexpr size_t kHelpColumn = 22;

// Shows "--map FILE" without CLI11's notes on types and constraints, which the help says in words.
class PlainFormatter : public CLI::Formatter {
 public:
  std::string make_option_opts(const CLI::Option* option) const override {
    if (option->get_positional()) return option->get_items_expected_max() > 1 ? "..." : "";
    return option->get_type_size_max() == 0 || option->get_expected_max() == 0
               ? ""
               : " " + option->get_type_name();
  }
};

// Forgives letter case, and names the choices where the value is none of them.
std::string checkValue(const Argument& argument, std::string& value) {
  if (value.empty()) return "the value is empty";
  if (argument.resolve != nullptr) value = argument.resolve(value);
  if (argument.choices.empty()) return {};
  const auto choice = std::ranges::find(argument.choices, CLI::detail::to_lower(value));
  if (choice == argument.choices.end()) {
    return fmt::format(R"("{}" is not one of {})", value, fmt::join(argument.choices, ", "));
  }
  value = *choice;
  return {};
}

CLI::Option* addValue(CLI::App& app, const Argument& argument, const std::string& help) {
  CLI::Option* option = nullptr;
  if (std::string* const* value = std::get_if<std::string*>(&argument.target)) {
    option = app.add_option(argument.name, **value, help);
  } else {
    option = app.add_option(argument.name, *std::get<std::vector<std::string>*>(argument.target), help);
    // One value each time, or "--treasure CARD PHOTO" would take the photo for a card.
    if (option->nonpositional()) option->allow_extra_args(false);
  }
  option->type_name(argument.value_name)->required(argument.required);
  option->transform(
      CLI::Validator([&argument](std::string& value) { return checkValue(argument, value); }, ""));
  return option;
}

void addArgument(CLI::App& app, const Argument& argument) {
  std::string help = argument.help;
  if (!argument.choices.empty()) help += fmt::format("\nOne of: {}", fmt::join(argument.choices, ", "));
  bool* const* flag = std::get_if<bool*>(&argument.target);
  CLI::Option* option =
      flag != nullptr ? app.add_flag(argument.name, **flag, help) : addValue(app, argument, help);
  if (!argument.excludes.empty()) option->excludes(argument.excludes);
}

void describe(CLI::App& app, const Command& command) {
  app.footer(command.details);
  app.require_subcommand(0, 1);
  for (const Argument& argument : command.arguments) addArgument(app, argument);
  for (const Command& subcommand : command.subcommands) {
    describe(*app.add_subcommand(subcommand.name, subcommand.summary)->group("Commands"), subcommand);
  }
}

// The innermost command that the arguments named.
struct Choice {
  const CLI::App* app;
  const Command* command;
  std::string words;
};

Choice chosenCommand(const CLI::App& app, const Command& program) {
  Choice choice{&app, &program, program.name};
  while (!choice.app->get_subcommands().empty()) {
    choice.app = choice.app->get_subcommands().front();
    choice.command = &*std::ranges::find(choice.command->subcommands, choice.app->get_name(), &Command::name);
    choice.words += ' ' + choice.command->name;
  }
  return choice;
}

}  // namespace

ExitCode runCommandLine(const Command& program, int argc, const char* const* argv) {
  CLI::App app(program.summary, program.name);
  const auto formatter = std::make_shared<PlainFormatter>();
  formatter->column_width(kHelpColumn);
  formatter->label("SUBCOMMAND", "COMMAND");
  formatter->label("Positionals", "Arguments");
  app.formatter(formatter);
  app.set_help_flag("-h,--help", "Show this help");
  app.set_version_flag("--version", "sleuth " SLEUTH_VERSION, "Show the version");
  describe(app, program);
  const auto wrong_call = [&](const std::string& fault) {
    printError(fmt::format("{}\nTry '{} --help'.", fault, chosenCommand(app, program).words));
    return ExitCode::kBadCall;
  };
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return ExitCode::kDone;
  } catch (const CLI::ExtrasError& error) {
    const std::vector<std::string> extras = app.remaining(/*recurse=*/true);
    return wrong_call(extras.empty() ? error.what()
                                     : fmt::format(R"("{}" is not understood here)", extras.front()));
  } catch (const CLI::ParseError& error) {
    return wrong_call(error.what());
  }
  const Choice choice = chosenCommand(app, program);
  if (choice.command->run) return choice.command->run();
  printError("Name a command.\n\n" + choice.app->help());
  return ExitCode::kBadCall;
}

}  // namespace sleuth::cli
