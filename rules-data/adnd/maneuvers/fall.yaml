name: Fall
kind: movement
summary: Land safely, as a tumbler does.
aliases: [Breakfall]
stats: {rank: proficiency, uses: Nothing, effect: Fall as with tumbling}
tags: [move/fall]
offered: no
text: |
  You fall as if you had the [[tumbling]] proficiency, but gain none of its other benefits.

  If you already have tumbling, you have this skill for free. If you learn this skill first, tumbling costs you
  1 [[character-point]] less.
inputs:
  has_tumbling: {label: You have tumbling, called: you already have tumbling, type: yes-no}
  tumbling_price: {label: Usual price of tumbling, called: the usual price of tumbling, help: In character points., default: 3, min: 1, max: 20, whose: table}
main: [has_tumbling, tumbling_price]
outcomes:
  free: {label: Fall costs you nothing, short: Free, success: yes, text: "It is part of [[tumbling]]."}
  discount: {label: You fall like a tumbler, short: Falls safely, success: yes}
steps:
  - {outcome: free, when: has_tumbling, reads: "If you have [[tumbling]], this skill is free."}
  - {let: price, label: Price of tumbling, be: tumbling_price - 1, reads: "Otherwise, take 1 from the price of tumbling when you buy it."}
  - {outcome: discount, say: "The rest of [[tumbling]] would cost you {price} character point(s).", reads: no}
