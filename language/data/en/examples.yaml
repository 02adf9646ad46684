# Example messages by intent, compared by meaning. Model-written. `other` holds near misses that mean none of these.
person:
  - I want to talk to a real person
  - Get me a human please
  - Can someone from the shop help me with this?
  - Is there a member of staff I can speak to?
  - Stop the automatic replies, I need actual help from your team
  - Please have the manager contact me
  - Is anyone actually there?
know-me:
  - What do you know about me?
  - Tell me everything you have on me
  - What is in my profile?
  - What information have you stored about me?
  - What do you still remember?
  - List what you have noted so far
forget:
  - Please forget what I told you about that
  - Delete that from your records
  - I don't want you to keep that information
  - Take that off my profile
  - Pretend I never mentioned it
  - I would rather you did not store that about me
other:
  - Your staff were very helpful last week
  - Are you hiring staff?
  - What are your customer service hours?
  - What is your phone number?
  - Can you help me choose?
  - Can you help me find a present?
  - I need something for a person with dry skin
  - Hello, are you open?
  - Thanks for your help
  - Take that out of my cart
  - Cancel my order please
  - I forgot my password
  - I forgot what I told you
  - Please remember that for next time
  - What is your privacy policy?
  - What do you have for me?
  - What do you recommend for me?
  - Tell me about this product
  - Do you remember my size?
  - What is my cat's name?
  - I don't want that one
