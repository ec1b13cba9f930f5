#include "libanalysis/fit/Shooting.h"

#include "libphysics/text/NumberFormat.h"

#include <Eigen/QR>

#include <numeric>
#include <random>
#include <utility>

namespace chaophone::fitting {
namespace {

const Piece& betterOf(const Piece& one, const Piece& other) {
    return other.cost() < one.cost() ? other : one;
}

double costOf(const std::vector<Piece>& pieces) {
    return std::transform_reduce(pieces.begin(), pieces.end(), 0.0, std::plus(), std::mem_fn(&Piece::cost));
}

template <class Stack, class Items, class Part>
Stack stacked(Stack stack, const Items& items, Part part) {
    Eigen::Index row = 0;
    for (const auto& item : items) {
        stack.middleRows(row, (item.*part).rows()) = item.*part;
        row += (item.*part).rows();
    }
    return stack;
}

} // namespace

Shooting::Shooting(const Evidence& evidence, Parameters parameters, std::vector<Unknown> unknowns, Workforce workforce,
                   const JobControl& job)
    : evidence_(evidence),
      fixed_(std::move(parameters)),
      unknowns_(std::move(unknowns)),
      workforce_(workforce),
      job_(job),
      coordinates_(std::ssize(unknowns_)) {
    std::ranges::transform(unknowns_, coordinates_.begin(), &Unknown::first);
}

Parameters Shooting::parametersAt(const Vector& coordinates) const {
    Parameters parameters = fixed_;
    for (Eigen::Index i = 0; i < coordinates.size(); ++i) {
        unknowns_.begin()[i].assign(coordinates[i], parameters);
    }
    return parameters;
}

void Shooting::forEachPiece(std::size_t count,
                            const std::function<void(std::size_t, const std::stop_token&)>& work) const {
    workInTiles(count, 1, workforce_,
                [&](Tile tile, const std::stop_token& stop) -> Handover {
                    for (std::size_t i = tile.first; i < tile.first + tile.count; ++i) {
                        work(i, stop);
                    }
                    return [] {};
                },
                {.stop = job_.stop});
}

void Shooting::requireRunning() const {
    if (const auto failed = std::ranges::find(pieces_, false, &Piece::runs); failed != pieces_.end()) {
        throw RunError(TR("fit",
                          "The model cannot be run from the data at %1 s: it blows up, or has no value. Check the "
                          "matches and their units, or start from other parameters."),
                       {formatNumber(evidence_.times()[failed->stretch.first], 6)});
    }
}

/// Nothing comes before it that could tell of the hidden variables, so it tries several.
Piece Shooting::firstPiece(Stretch stretch) const {
    std::mt19937 random(1);
    Piece best{stretch};
    Vector hidden = evidence_.space().start();
    for (int attempt = 0; attempt < 12; ++attempt) {
        best = betterOf(
            best, settled({stretch, evidence_.guessAt(stretch.first, hidden)}, evidence_, parameters(), job_.stop));
        hidden = evidence_.stateScale().unaryExpr(
            [&](double scale) { return scale * (static_cast<double>(random() % 4001) / 1000 - 2); });
    }
    return best;
}

void Shooting::begin(const std::vector<Stretch>& stretches) {
    const Parameters present = parameters();
    const StateSpace& space = evidence_.space();
    const auto from = [&](Stretch stretch, const Vector& hidden, const std::stop_token& stop) {
        return settled({stretch, evidence_.guessAt(stretch.first, hidden)}, evidence_, present, stop);
    };
    pieces_.assign(stretches.size(), {});
    forEachPiece(stretches.size(), [&](std::size_t i, const std::stop_token& stop) {
        pieces_[i] = from(stretches[i], space.start(), stop);
    });
    if (evidence_.hidesVariables()) {
        pieces_.front() = firstPiece(stretches.front());
        const std::vector<double>& times = evidence_.times();
        for (std::size_t i = 1; i < pieces_.size(); ++i) {
            if (const std::optional<Vector> carried =
                    space.carried(present, pieces_[i - 1].start, times[stretches[i - 1].first],
                                  times[stretches[i].first], job_.stop)) {
                pieces_[i] = betterOf(from(stretches[i], *carried, job_.stop), pieces_[i]);
            }
        }
    }
    requireRunning();
}

void Shooting::lengthen(const std::vector<Stretch>& stretches) {
    const Parameters present = parameters();
    const std::vector<Piece> shorter = std::exchange(pieces_, std::vector<Piece>(stretches.size()));
    forEachPiece(stretches.size(), [&](std::size_t i, const std::stop_token& stop) {
        const auto first = std::ranges::lower_bound(shorter, stretches[i].first, {},
                                                    [](const Piece& one) { return one.stretch.first; });
        // In chaos a start is good for little more than the time over which it was fitted, so that time is doubled.
        Piece piece = *first;
        do {
            piece.stretch.end = std::min(2 * piece.stretch.end - piece.stretch.first + 1, stretches[i].end);
            piece = settled(piece, evidence_, present, stop);
        } while (piece.stretch.end < stretches[i].end);
        pieces_[i] = std::move(piece);
    });
    requireRunning();
}

std::vector<Response> Shooting::responses(const std::vector<Eigen::Index>& varied, Differences differences) const {
    const double step = stepOf(differences);
    const auto moved = [&](Eigen::Index unknown, double by) -> std::optional<Parameters> {
        Vector coordinates = coordinates_;
        coordinates[unknown] += by * scaleOf(unknown);
        const bool isAllowed = unknowns_.begin()[unknown].allowed().holds(coordinates[unknown]);
        return isAllowed ? std::optional(parametersAt(coordinates)) : std::nullopt;
    };
    std::vector<std::array<std::optional<Parameters>, 2>> sides;
    for (const Eigen::Index unknown : varied) {
        const std::optional<Parameters> ahead = moved(unknown, step);
        sides.push_back({differences == Differences::Central || !ahead ? moved(unknown, -step) : std::nullopt, ahead});
    }
    const Parameters present = parameters();
    std::vector<Response> all(pieces_.size());
    forEachPiece(pieces_.size(), [&](std::size_t i, const std::stop_token& stop) {
        const Piece& piece = pieces_[i];
        const auto misfitUnder = [&](const std::optional<Parameters>& other) {
            return other ? evidence_.misfit(*other, piece.start, piece.stretch, stop) : std::nullopt;
        };
        Matrix raw(piece.misfit.size(), std::ssize(sides));
        for (Eigen::Index column = 0; const auto& [behind, ahead] : sides) {
            raw.col(column++) = slopeBetween(misfitUnder(behind), piece.misfit, misfitUnder(ahead), step);
        }
        const Matrix ofStart = startSlopes(piece, evidence_, present, differences, stop);
        Eigen::ColPivHouseholderQR<Matrix> solver;
        const Matrix following = -solver.setThreshold(1e-6).compute(ofStart).solve(raw);
        all[i] = {raw + ofStart * following, evidence_.stateScale().asDiagonal() * following,
                  raw.colwise().squaredNorm().transpose()};
    });
    return all;
}

SearchEnd Shooting::search(const std::vector<Eigen::Index>& varied, double tolerance, int mostTrials) {
    const Eigen::Index values = evidence_.valuesIn(evidence_.whole());
    const auto scalesNow = [&] {
        Vector scales(std::ssize(varied));
        std::ranges::transform(varied, scales.begin(), [this](Eigen::Index unknown) { return scaleOf(unknown); });
        return scales;
    };
    const Vector origin = coordinates_;
    const Vector scales = scalesNow();
    std::vector<Response> latest;

    const auto misfitAt = [&](const Vector& point) -> std::optional<Vector> {
        Vector coordinates = origin;
        coordinates(varied) += point.cwiseProduct(scales);
        for (const Eigen::Index unknown : varied) {
            coordinates[unknown] = unknowns_.begin()[unknown].clamped(coordinates[unknown]);
        }
        const Parameters tried = parametersAt(coordinates);
        const Vector change = (coordinates - coordinates_)(varied).cwiseQuotient(scalesNow());
        std::vector<Piece> trial = pieces_;
        forEachPiece(latest.size(), [&](std::size_t i, const std::stop_token& stop) {
            trial[i].start += latest[i].ofStart * change;
            trial[i] = settled(trial[i], evidence_, tried, stop);
            if (!(trial[i].cost() < 4 * pieces_[i].cost())) {
                trial[i] = betterOf(trial[i], settled(pieces_[i], evidence_, tried, stop));
            }
        });
        if (!std::ranges::all_of(trial, &Piece::runs)) {
            return std::nullopt;
        }
        Vector misfit = stacked(Vector(values), trial, &Piece::misfit);
        if (costOf(trial) < costOf(pieces_)) {
            pieces_ = std::move(trial);
            coordinates_ = coordinates;
        }
        return misfit;
    };
    const auto slopesAt = [&](const Vector& /*point*/, const Vector& /*misfit*/) -> Matrix {
        onIteration();
        latest = responses(varied, Differences::Forward);
        return stacked(Matrix(values, scales.size()), latest, &Response::ofMisfit) *
               scales.cwiseQuotient(scalesNow()).asDiagonal();
    };
    Vector point = Vector::Zero(scales.size());
    return varied.empty() ? SearchEnd::Converged : minimise({values, misfitAt, slopesAt, tolerance, mostTrials}, point);
}

} // namespace chaophone::fitting
