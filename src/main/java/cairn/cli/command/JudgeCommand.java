package cairn.cli.command;

import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.call.RunOptions;
import cairn.cli.call.SuiteOptions;
import cairn.cli.view.JudgeView;
import cairn.io.UsageException;
import cairn.judge.ForeignFiles;
import cairn.judge.Judge;
import cairn.judge.JudgeReport;
import cairn.judge.Jury;
import cairn.judge.SolvedTest;
import cairn.judge.Submissions;
import cairn.plugin.Expectation;
import cairn.plugin.PosedProblem;
import cairn.run.RunRules;
import cairn.run.Source;
import cairn.store.TestFiles;
import java.io.IOException;
import java.util.List;
import java.util.Map;

final class JudgeCommand implements Command {
    @Override
    public Help help() {
        return new Help(
                "PROBLEM [SOURCE...]",
                "compile and run solutions on the tests; with none, the bundled ones",
                "bzoj1022 john.cpp --file-io 1022");
    }

    @Override
    public List<Flag> flags() {
        return RunOptions.after(Flag.TESTS, Flag.ADD, Flag.SUITE_FOLDER, Flag.KEEP_GOING);
    }

    @Override
    public int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(1, Integer.MAX_VALUE);
        String id = call.catalogue().find(arguments.get(0)).id();
        if (call.has(Flag.TESTS) && call.has(Flag.ADD)) {
            throw new UsageException("--add joins the built suite; with --tests, give --tests again instead");
        }
        try (TestFiles files = SuiteOptions.tests(call, call.values(Flag.TESTS), id)) {
            PosedProblem<?> posed = SuiteOptions.posedFor(call, arguments.get(0), files);
            Map<Source, Expectation> sources =
                    Submissions.at(Invocation.paths(arguments.subList(1, arguments.size())), posed.parts());
            RunRules rules = RunOptions.rules(call, posed.limits());
            Jury<?> jury = call.jury(posed);
            List<SolvedTest> tests = call.has(Flag.TESTS)
                    ? new ForeignFiles<>(jury).adopt(files.pairs(), call.scratch(), call.workers(), call.terminal::tell)
                    : SuiteOptions.suite(call, jury, false).solved();
            JudgeReport report =
                    new Judge(jury, tests, rules, call.workers()).judgeAll(sources, call.has(Flag.KEEP_GOING));
            JudgeView view = new JudgeView(posed, rules, report, arguments.size() == 1);
            call.report(view.json(), view.lines(call.terminal));
            return report.allAsExpected() ? Exit.OK : Exit.FAULT;
        }
    }
}
