package cairn.problem;

/** The parts of a problem that produce its answers and judge its solutions. */
public record Jury(Solver solver, TaskType type, Mistakes mistakes) {}
