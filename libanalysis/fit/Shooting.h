#pragma once

#include "libanalysis/fit/LeastSquares.h"
#include "libanalysis/fit/Piece.h"
#include "libanalysis/fit/Unknown.h"

namespace chaophone::fitting {

/// How a piece's misfit changes with each unknown, in units of that one's scale.
struct Response {
    Matrix ofMisfit{};   ///< While the start follows, so as to stay the best.
    Matrix ofStart{};    ///< How it follows.
    Vector rawSquares{}; ///< Each unknown's sum of squared slopes while the start is held.
};

/// The search for the unknowns. For each trial of theirs, every piece's start is fitted on its own (variable
/// projection, after Golub and Pereyra), so that the cost grows only as the data do. It belongs to the thread that
/// asks for the fit, and has the pieces worked on by others.
class Shooting {
public:
    /// The evidence and the job must outlive it.
    Shooting(const Evidence& evidence, Parameters parameters, std::vector<Unknown> unknowns, Workforce workforce,
             const JobControl& job);

    /// Takes these pieces, and finds their starts from the data alone. Throws a RunError if the model cannot be run.
    void begin(const std::vector<Stretch>& stretches);
    /// Goes on to longer pieces, each of which begins where one of the present ones does.
    void lengthen(const std::vector<Stretch>& stretches);
    /// Varies the unknowns with these places.
    SearchEnd search(const std::vector<Eigen::Index>& varied, double tolerance, int mostTrials);

    [[nodiscard]] const std::vector<Unknown>& unknowns() const { return unknowns_; }
    [[nodiscard]] const Vector& coordinates() const { return coordinates_; }
    [[nodiscard]] Parameters parameters() const { return parametersAt(coordinates_); }
    [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }
    [[nodiscard]] double scaleOf(Eigen::Index unknown) const {
        return unknowns_.begin()[unknown].scaleAt(coordinates_[unknown]);
    }
    /// Of each piece, to all the unknowns or to those that are `varied`.
    [[nodiscard]] std::vector<Response> responses(const std::vector<Eigen::Index>& varied,
                                                  Differences differences) const;

    std::function<void()> onIteration{};

private:
    [[nodiscard]] Parameters parametersAt(const Vector& coordinates) const;
    [[nodiscard]] Piece firstPiece(Stretch stretch) const;
    void forEachPiece(std::size_t count, const std::function<void(std::size_t, const std::stop_token&)>& work) const;
    void requireRunning() const;

    const Evidence& evidence_;
    Parameters fixed_;
    std::vector<Unknown> unknowns_;
    Workforce workforce_;
    const JobControl& job_;
    Vector coordinates_;
    std::vector<Piece> pieces_;
};

} // namespace chaophone::fitting
