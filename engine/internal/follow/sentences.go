package follow

var (
	nothingFollows = text{EN: "No variable of the program follows the game.", KO: "게임의 상태를 그대로 따라가는 변수를 찾지 못했습니다."}
	nothingSure    = text{
		EN: "A variable follows the game, but it shows no sure difference on this input.",
		KO: "게임을 따라가는 변수는 있지만, 이 입력에서 확실하게 달라지는 곳은 찾지 못했습니다.",
	}
	notProbed = text{EN: "The variables of this program could not be recorded.", KO: "이 프로그램은 변수를 기록할 수 없었습니다."}
	disturbed = text{
		EN: "The program gave another result while its variables were recorded, so they are not shown.",
		KO: "변수를 기록하며 실행하니 결과가 달라져서, 변수는 보여 드리지 않습니다.",
	}

	noPrintedState = text{
		EN: "Nothing in this output could be compared with the game. Print the whole board, or all the pieces, after every step. The first step must be right.",
		KO: "이 출력에서는 게임과 비교할 내용을 찾지 못했습니다. 단계마다 보드 전체나 말 전체를 출력해 주세요. 첫 단계는 맞아야 알아볼 수 있습니다.",
	}
	printedRight = text{EN: "What was printed follows the rules, as far as it goes.", KO: "출력한 곳까지는 규칙대로입니다."}

	namedVariable = text{EN: "`%s`", KO: "`%s` 값이"}
	printedState  = text{EN: "What the program prints", KO: "프로그램이 출력한 상태가"}

	rightAfter = map[string]text{
		everyStep: {EN: "%s is right at every step. It may be just a part of the state.", KO: "%s 모든 단계에서 맞습니다. 다만 상태의 일부만 담고 있을 수 있습니다."},
		everyTurn: {EN: "%s is right after every turn. It may be just a part of the state.", KO: "%s 턴이 끝날 때마다 맞습니다. 다만 상태의 일부만 담고 있을 수 있습니다."},
	}
	wrongAtStart = text{EN: "%s is wrong before the first step.", KO: "%s 첫 단계를 시작하기 전부터 다릅니다."}
	summaries    = map[ending]text{
		wrongValue: {EN: "%s first goes wrong at step %d.", KO: "%s %d단계에서 처음 달라집니다."},
		stopsEarly: {EN: "%s is right until the program stops, before step %d.", KO: "%s 계속 맞다가, %d단계를 앞두고 프로그램이 끝납니다."},
		goesOn:     {EN: "%s is right to the end of the game, but the program goes on to a step %d.", KO: "%s 게임이 끝날 때까지 맞지만, 프로그램은 멈추지 않고 %d단계로 넘어갑니다."},
		crashes:    {EN: "%s is right until the program crashes, before step %d is complete.", KO: "%s 계속 맞다가, %d단계를 마치기 전에 프로그램이 비정상 종료됩니다."},
		neverEnds:  {EN: "%s is right until the program runs out of time, before step %d is complete.", KO: "%s 계속 맞다가, %d단계를 마치지 못하고 시간이 초과됩니다."},
	}
	wrongBy      = text{EN: "%s has gone wrong by step %d.", KO: "%s %d단계까지 진행하는 사이에 달라집니다."}
	wrongBetween = text{EN: "%s is right at step %d and wrong at step %d.", KO: "%s %d단계에서는 맞고 %d단계에서는 다릅니다."}

	// These are for a variable that was not seen after the step before the program's end.
	rightAt = text{EN: "%s is right at step %d. %s", KO: "%s %d단계에서는 맞습니다. %s"}
	endings = map[ending]text{
		stopsEarly: {EN: "The program stops before step %d.", KO: "프로그램이 %d단계를 앞두고 끝납니다."},
		goesOn:     {EN: "The game is over before step %d, but the program goes on.", KO: "게임은 %d단계 전에 끝나는데 프로그램은 계속 진행합니다."},
		crashes:    {EN: "The program crashes before step %d is complete.", KO: "프로그램이 %d단계를 마치기 전에 비정상 종료됩니다."},
		neverEnds:  {EN: "The program runs out of time before step %d is complete.", KO: "프로그램이 %d단계를 마치지 못하고 시간이 초과됩니다."},
	}
)

func subject(variable string) text {
	if variable == "" {
		return printedState
	}
	return namedVariable.With(variable)
}

// rightThroughout is empty for a variable that is seen in only one phase of a turn.
func rightThroughout(variable, phase string) text {
	if sentence, ok := rightAfter[phase]; ok {
		return sentence.With(subject(variable))
	}
	return text{}
}

// summary calls a variable right only where it was seen to be. It may be watched in just one phase of a turn.
func (d *Difference) summary(variable string, lastRight int) text {
	switch {
	case d.Step == 0:
		return wrongAtStart.With(subject(variable))
	case d.Step == 1 || lastRight >= d.Step-1:
		return summaries[d.ending].With(subject(variable), d.Step)
	case d.ending == wrongValue && lastRight <= 0:
		return wrongBy.With(subject(variable), d.Step)
	case d.ending == wrongValue:
		return wrongBetween.With(subject(variable), lastRight, d.Step)
	case lastRight <= 0:
		return endings[d.ending].With(d.Step)
	}
	return rightAt.With(subject(variable), lastRight, endings[d.ending].With(d.Step))
}
