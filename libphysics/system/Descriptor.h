#pragma once

#include "libphysics/system/ParameterSpec.h"

#include <cmath>
#include <span>
#include <unordered_map>

namespace chaophone {

/// What has to run beside the motion for a channel to have a value.
enum class Companion { None, Ghost, Tangent };

/// One recordable quantity, or a numbered family of them: `energy`, or `q1`, `q2`, ….
struct ChannelGroup {
    std::string key{};
    Text label{};
    std::string unit{};
    Count count{};          ///< Set for a family.
    Text memberLabel{};     ///< "Mass %1"
    bool byDefault = false; ///< Among the columns of a CSV file that names none.
    Companion needs = Companion::None;
    /// The simulation gives the integral over time, and tables and charts show its mean rate since the row before.
    bool isMeanRate = false;
    bool wraps = false;                    ///< An angle, kept within (−π, π].
    bool isInternal = false;               ///< It serves the program, and is not offered to users.
    std::string symbol{};                  ///< "θ". A family's members get their numbers as subscripts.
    Range meaningful{-HUGE_VAL, HUGE_VAL}; ///< Outside it, the theory behind the value has ceased to apply.
};

enum class ChartKind {
    Lines,       ///< The channels against time.
    Shares,      ///< A family of energies now, as bars, each over the total energy.
    HeatMap,     ///< A family against time, its values as colours.
    Exponent,    ///< Estimates of the largest Lyapunov exponent.
    Spectrogram, ///< Of the signal chosen for listening.
    Portrait,    ///< One channel against another; at first, the first of each group.
};

struct ChartSpec {
    std::string key{};
    Text title{};
    Text help{};
    ChartKind kind = ChartKind::Lines;
    std::vector<std::string> groups{};
    Text axis{}; ///< Short enough for a low chart; the unit is added to it.
    bool logarithmic = false;
    double energyFloor = 0; ///< Values under this share of the total energy are left out.
    double span = 10;       ///< Seconds shown, before the system's time scale.
    bool shownAtFirst = false;
    bool prefersLowest = false; ///< Of a family too large to draw, keep the first members, not an even spread.
    /// Clicking bar i applies these, with "#" standing for i, and strikes.
    std::vector<Setting> clickSettings{};
    bool showsGhost = false; ///< It draws the ghost's curves too, if there are few.
    Text meaning{};          ///< What the symbol on its axis stands for, in a few words.
};

enum class MeasureKind {
    OfMeans,
    Participation,
    Exponent,
    Alignment,
    EnergyError,
    Event,
    Mean,
    Least,
    Greatest,
    Reach,
    TimeOfGreatest,
    Verdict
};

struct MeasureSpec {
    using Formula = double (*)(std::span<const double> means, const Parameters& parameters);

    std::string key{};
    Text label{};
    std::string unit{};
    MeasureKind kind{};
    std::vector<std::string> groups{};
    Formula formula = nullptr; ///< For OfMeans: from the time averages of the groups.
    std::string theory{};      ///< The measure that predicts this one, to be drawn beside it.
    std::size_t member = 0;    ///< Of the group, for a mean or an extreme.
    double level = 0;          ///< That is to be reached.
};

/// The values that a sweep gives to a parameter, or to one item of a list, as in "q1". Both ends are included.
struct SweepAxis {
    std::string key{};
    Range range{};
    std::size_t count = 1;
    bool logarithmic = false;
    std::vector<Value> list{}; ///< If there are any, these `count` numbers or choices stand in place of the range.

    bool operator==(const SweepAxis&) const = default;
};

/// A measure, taken from a run at every point of a line or grid.
struct SweepSpec {
    std::vector<SweepAxis> axes{}; ///< The first runs fastest.
    std::string measure{};
    double duration = 0;
    double from = 0;
    std::vector<std::string> further{}; ///< More measures, from the same runs.
    std::size_t ensemble = 0;           ///< Runs at each point, whose seeds count up. 0 for no ensemble.

    bool operator==(const SweepSpec&) const = default;
};

struct MapSpec {
    SweepSpec sweep{};
    std::string settings{}; ///< Laid over the present ones, as in "tau=0 v=0".

    bool operator==(const MapSpec&) const = default;
};

/// Something to listen to: a choice of the parameter `signal`. Of a family, `signal_index` picks the member.
struct SignalSpec {
    std::string key{};
    Text label{};
    std::string group{};
    std::string yardstick{}; ///< The family against whose size this signal counts as mere rounding.
};

struct Preset {
    std::string key{};
    Text label{};
    Text help{};
    std::vector<Setting> settings{};
    bool isInstrument = false; ///< Made to be played from keys.
};

/// Which of a system's keys plays each part that the programs can use. A system has a part if it has a parameter, or a
/// group of channels, with that key. One that uses such a key for something else must rename or empty the role.
struct Roles {
    // Parameters.
    std::string damping =
        "tau"; ///< The decay time of an amplitude, or 0 for none. A note then lasts until the energy is gone.
    std::string start = "start";
    std::string startCoordinates = "q"; ///< A list, through which the system can be posed.
    std::string startRates = "v";
    std::string tolerance = "tolerance"; ///< Of the energy error, wherever it has an effect.
    std::string ghostOffset = "ghost_offset";
    std::string frameInterval = "frame_interval";
    std::string pitch = "pitch";
    std::string signal = "signal";
    std::string signalIndex = "signal_index";
    std::string stereo = "stereo"; ///< With the choice "ghost".
    std::string noteLength = "note_length";
    std::string sampleRate = "sample_rate";

    // Groups of channels.
    std::string coordinates = "q";
    std::string rates = "v";
    std::string energy = "energy";
    std::string kinetic = "kinetic";
    std::string energyError = "energy_error";
    std::string modeEnergy = "mode_energy";
    std::string separation = "separation";
    std::string logGrowth = "log_growth";

    std::string ghosts = "ghosts"; ///< A parameter: how many there are.

    // The parameters of a voice.
    std::string touch = "touch";
    std::string decay = "decay";
    std::string release = "release";
    std::string tuning = "tuning";

    std::string seed = "seed"; ///< A parameter, for a start that can be random.
};

/// What stands before one of our keys where the user has taken its name.
inline constexpr std::string_view ourPrefix = "run.";

/// As in &Roles::damping.
using RoleKey = std::string Roles::*;

/// The Poincaré section that is offered first.
struct SectionSpec {
    std::string plane = "q1=0"; ///< Empty for a stroboscopic section.
    std::string x{};            ///< Empty for a coordinate, and y for its rate.
    std::string y{};
};

/// A system's equations, to be shown. In them, _{…} is a subscript and ^{…} a superscript.
struct Formulation {
    struct Symbol {
        std::string symbol{};
        Text meaning{};    ///< Empty for the parameter's label.
        std::string key{}; ///< Of the parameter that gives its value, if one does.
    };

    std::vector<std::string> equations{};
    std::vector<Symbol> symbols{};
};

/// All that the programs know about a system without running it. Forms, validation, columns, chart menus and help
/// are built from it. Immutable, so any thread may read it.
struct Descriptor {
    std::string key{};
    Text name{};
    Text summary{};
    std::vector<ParameterSpec> parameters{};
    std::string strengthKey{};     ///< The parameter on the toolbar, beside Strike.
    bool restartsOnChange = false; ///< A change of a moving system strikes it again, instead of stopping it.
    std::vector<ChannelGroup> channels{};
    std::vector<ChartSpec> charts{};
    std::vector<MeasureSpec> measures{};
    std::function<MapSpec(const Parameters&)> defaultMap{};
    Text whyNoTangent{};          ///< For a system without one.
    std::size_t runsTogether = 1; ///< The fewest that keep Simulation::advanceTogether busy.
    std::vector<SignalSpec> sounds{};
    bool highPassed = false; ///< Its signals can wander slowly, as when an arm whirls.
    std::vector<Preset> presets{};
    std::vector<std::string> trails{}; ///< The families of x and y, if its bodies leave trails.
    double gentleSwing = 0;            ///< A coordinate's size at which the motion is still nearly linear.
    double trustedEnergyError = 1e-3;  ///< Where no tolerance applies, results come with a warning beyond this.
    Roles roles{};
    SectionSpec section{};
    /// Goes up with every change to the bits of a run. Sessions and shards record it.
    int numericsVersion = 1;
    TextStore ownTexts{}; ///< For labels that are made at run time.

    std::string sourceText{}; ///< The equations that it was made from, if any. Sessions and links hold them.
    bool isDiscrete = false;  ///< A map: its time counts steps, and it holds its values between them.
    std::string traced{};     ///< The family whose recent past Look::past brings to the picture.
    std::size_t tracedSamples = 0;
    std::unordered_map<std::string, std::size_t> parameterPlaces{}; ///< An index, for a system that may have very many.
    std::function<Formulation(const Parameters&)> formulation{};

    /// Null if the system has none in that role.
    [[nodiscard]] const ParameterSpec* findParameter(RoleKey role) const { return findParameter(roles.*role); }
    [[nodiscard]] bool hasChannel(RoleKey role) const;
    [[nodiscard]] const ParameterSpec* findParameter(std::string_view wanted) const;
    [[nodiscard]] bool offers(Companion companion) const;

    /// Throws an InputError if it is not offered.
    void require(Companion companion) const;
    [[nodiscard]] Parameters defaults() const;
};

} // namespace chaophone
